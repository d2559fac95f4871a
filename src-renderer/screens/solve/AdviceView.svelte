<!-- @component The card for whatever the adviser has to say. -->
<script lang="ts">
  import type { Candidate } from '../../../src-shared/puzzle/cells.ts';
  import { filledCount, gridOf } from '../../../src-shared/puzzle/grid.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { counted, durationText } from '../../../src-shared/wording.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import CheckCard from '../../assist/CheckCard.svelte';
  import type { Adviser } from './adviser.svelte.ts';
  import { digitsIn, withHint } from './editing.ts';
  import { editor } from './editor.svelte.ts';
  import FaultCard from './FaultCard.svelte';

  interface Props {
    adviser: Adviser;
    onmarks: (marks: Marks | undefined) => void;
    oncandidates: (candidates: readonly number[] | undefined) => void;
    onfix: (changes: readonly Candidate[]) => void;
    onwalk: () => void;
  }

  const { adviser, onmarks, oncandidates, onfix, onwalk }: Props = $props();

  const advice = $derived(adviser.advice);
  const { givens, answers } = $derived(editor.draft);
  const clues = $derived(filledCount(gridOf(givens)));
  const onclose = (): void => adviser.dismiss();

  const corrected = (solution: string): number =>
    [...answers].filter((answer, cell) => answer !== '.' && answer !== solution[cell]).length;

  $effect(() => {
    if (advice?.kind !== 'one-of-several' || advice.fault.status !== 'multiple') return;
    onmarks({ cells: advice.fault.cells.map((cell) => ({ cell, tone: 'extra' })) });
    return () => onmarks(undefined);
  });
</script>

{#if advice?.kind === 'fault'}
  {const fault = $derived(advice.fault)}
  <FaultCard
    {givens}
    {fault}
    {onmarks}
    {onfix}
    {onclose}
    onshowone={(solution) => adviser.give({ kind: 'one-of-several', solution, fault })}
  />
{:else if clues === 81 && (advice?.kind === 'proper' || advice?.kind === 'solved')}
  <AdviceCard title="A valid, complete grid" mood="good" {onclose}>
    <p>Every row, column and box holds each digit once, so it is its own one solution.</p>
  </AdviceCard>
{:else if advice?.kind === 'proper'}
  <AdviceCard title="A proper puzzle" mood="good" {onclose}>
    <p>
      These {clues} clues have exactly one solution.
      {#if !/\d/.test(answers)}To check your own work, add it under My answers.{/if}
    </p>
  </AdviceCard>
{:else if advice?.kind === 'attempt'}
  <CheckCard
    wrong={advice.wrong}
    empty={advice.empty}
    bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
    {onmarks}
    {onclose}
  />
{:else if advice?.kind === 'solved'}
  {const mended = $derived(corrected(advice.solution))}
  <AdviceCard title="Solved in {durationText(advice.ms)}" mood="good" {onclose}>
    <p>
      There is exactly one solution. The clues are bold, and Nonet’s digits are slanted.
      {#if mended > 0}It corrects {counted(mended, 'answer')} of yours, marked with a corner.{/if}
    </p>
    {#snippet actions()}<button onclick={onwalk}>Show how, step by step</button>{/snippet}
  </AdviceCard>
{:else if advice?.kind === 'one-of-several'}
  <AdviceCard title="One of several solutions" mood="bad" {onclose}>
    <p>This may not be your paper’s answer: the shaded cells could hold other digits.</p>
  </AdviceCard>
{:else if advice?.kind === 'hint'}
  {const { notes, ruledOut } = $derived(editor.draft)}
  {#await import('../../assist/HintCard.svelte') then { default: HintCard }}
    <HintCard
      question={{ givens, digits: digitsIn(editor.draft), notes, ruledOut }}
      bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
      onapply={(effect) => editor.change({ draft: withHint(editor.draft, effect) })}
      {onmarks}
      {oncandidates}
      {onclose}
    />
  {/await}
{:else if advice?.kind === 'unread'}
  <AdviceCard title={advice.title} mood="bad" {onclose}>
    {#each advice.messages as message, index (index)}<p>{message}</p>{/each}
  </AdviceCard>
{/if}
