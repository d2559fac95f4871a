<!-- @component The card for the verdict on the clues. -->
<script lang="ts">
  import { answerIn, givensIn, hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
  import type { Candidate } from '../../../src-shared/puzzle/cells.ts';
  import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { counted, durationText } from '../../../src-shared/text/wording.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { editor } from './editor.svelte.ts';
  import FaultCard from './FaultCard.svelte';
  import type { Verdicts } from './verdicts.svelte.ts';

  interface Props {
    verdicts: Verdicts;
    onfix: (changes: readonly Candidate[]) => void;
    onwalk: () => void;
  }

  const { verdicts, onfix, onwalk }: Props = $props();

  const verdict = $derived(verdicts.current);
  const { layout, board } = $derived(editor.draft);
  const clues = $derived(board.filter(({ given }) => given).length);
  const onclose = (): void => verdicts.dismiss();
  const onmarks = (marks: Marks | undefined): void => void (verdicts.adviser.marks = marks);

  const wrongAnswers = (solution: GridString): number =>
    board.map(answerIn).filter((answer, cell) => answer && answer !== digitAt(solution, cell))
      .length;

  $effect(() => {
    if (verdict?.kind !== 'one-of-several' || verdict.fault.status !== 'multiple') return;
    onmarks({ cells: verdict.fault.cells.map((cell) => ({ cell, tone: 'extra' })) });
    return () => onmarks(undefined);
  });
</script>

{#if verdict?.kind === 'fault'}
  {const fault = $derived(verdict.fault)}
  <FaultCard
    {layout}
    givens={givensIn(board)}
    {fault}
    {onmarks}
    {onfix}
    {onclose}
    onshowone={(solution) => verdicts.show({ kind: 'one-of-several', solution, fault })}
  />
{:else if clues === board.length && (verdict?.kind === 'proper' || verdict?.kind === 'solved')}
  <AdviceCard title="A valid, complete grid" mood="good" {onclose}>
    <p>Every row, column and box holds each digit once, so it is its own one solution.</p>
  </AdviceCard>
{:else if verdict?.kind === 'proper'}
  <AdviceCard title="A proper puzzle" mood="good" {onclose}>
    <p>
      These {clues} clues have exactly one solution.
      {#if !hasAnswers(board)}To check your own work, add it under My answers.{/if}
    </p>
  </AdviceCard>
{:else if verdict?.kind === 'solved'}
  {const corrected = $derived(wrongAnswers(verdict.solution))}
  <AdviceCard title="Solved in {durationText(verdict.ms)}" mood="good" {onclose}>
    <p>
      There is exactly one solution. The clues are bold, and Nonet’s digits are slanted.
      {#if corrected > 0}It corrects {counted(corrected, 'answer')} of yours, marked with a corner.{/if}
    </p>
    {#snippet actions()}<button onclick={onwalk}>Show how, step by step</button>{/snippet}
  </AdviceCard>
{:else if verdict?.kind === 'one-of-several'}
  <AdviceCard title="One of several solutions" mood="bad" {onclose}>
    <p>This may not be your paper’s answer: the shaded cells could hold other digits.</p>
  </AdviceCard>
{:else if verdict?.kind === 'unread'}
  <AdviceCard title={verdict.title} mood="bad" {onclose}>
    {#each verdict.messages as message, index (index)}<p>{message}</p>{/each}
  </AdviceCard>
{/if}
