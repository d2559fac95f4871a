<script lang="ts">
  import { marksOf, whereMarksOf } from '../../../src-shared/logic/marks.ts';
  import type { Digit } from '../../../src-shared/puzzle/cells.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import type { Step } from '../../../src-shared/puzzle/step.ts';
  import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
  import { whereToLook } from '../../../src-shared/text/hints/where-to-look.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { candidateGridCells, needsCandidates } from '../../assist/candidate-cells.ts';
  import StepReasoning from '../../assist/StepReasoning.svelte';
  import Board from '../../board/Board.svelte';
  import DigitPad from '../../board/DigitPad.svelte';
  import { digitOf } from '../../board/keys.ts';
  import type { Selection } from '../../board/selection.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { isScreenKey } from '../../ui/focus.ts';
  import { Exercises } from './exercises.svelte.ts';
  import { isPlacing, judge } from './judge.ts';
  import PageHeading from './PageHeading.svelte';
  import Pending from './Pending.svelte';

  const { technique }: { technique: TechniqueId } = $props();

  const exercises = new Exercises(() => technique);
  let selection = $state.raw<Selection>([]);
  let ending = $state.raw<{ step: Step; earned: boolean }>();
  let lit = $state.raw<Marks>();
  let nudged = $state(false);
  let remark = $state('');
  let score = $state(0);

  const exercise = $derived(exercises.current);
  const layout = $derived(exercises.layout);

  function attempt(digit: Digit | undefined): void {
    if (!exercise || ending || !digit) return;
    if (selection.length === 0) return void (remark = 'Pick a cell first.');
    const judgement = judge(exercise, { cell: selection[0], digit });
    if ('remark' in judgement) return void (remark = judgement.remark);
    ending = { step: judgement.found, earned: true };
    score++;
  }

  function help(): void {
    if (nudged && exercise) ending = { step: exercise.step, earned: false };
    nudged = true;
    remark = '';
  }

  async function next(): Promise<void> {
    await exercises.next();
    [selection, ending, nudged, remark] = [[], undefined, false, ''];
  }
</script>

<svelte:window onkeydown={(event) => isScreenKey(event) && attempt(digitOf(event))} />

<BoardLayout panelWidth="23rem">
  {#snippet board()}
    {#if exercise}
      <Board
        {layout}
        coordinates="numbers"
        cells={candidateGridCells(
          layout,
          exercise.givens,
          exercise.position,
          needsCandidates(exercise.step),
        )}
        marks={ending
          ? (lit ?? marksOf(layout, ending.step))
          : nudged
            ? whereMarksOf(layout, exercise.step)
            : undefined}
        select="one"
        bind:selection
      />
    {:else}
      <Pending {exercises} />
    {/if}
  {/snippet}

  <PageHeading
    title={t(`technique.${technique}`)}
    subtitle="Practice{score > 0 ? ` · ${score} found` : ''}"
  >
    <button class="quiet compact" onclick={() => go('learn', { page: technique })}>
      Read the lesson
    </button>
  </PageHeading>
  <div role="status">
    {#if ending}
      <AdviceCard
        title={ending.earned ? 'Yes, that is it' : 'Here it is'}
        mood={ending.earned ? 'good' : undefined}
      >
        <StepReasoning {layout} step={ending.step} onlight={(marks) => (lit = marks)} />
      </AdviceCard>
    {:else if exercise}
      <AdviceCard title="Find it on this board">
        <p>
          {isPlacing(exercise)
            ? 'Pick the cell that it fills, then the digit that goes there.'
            : 'Pick a cell, then a candidate that it rules out of that cell.'}
        </p>
        {#if nudged}<p>{whereToLook(layout, exercise.step)}</p>{/if}
        {#if remark}<p><strong>{remark}</strong></p>{/if}
      </AdviceCard>
    {/if}
  </div>

  {#snippet footer()}
    <DigitPad {layout} compact disabled={Boolean(ending)} ondigit={attempt} />
    <div class="row">
      <button disabled={Boolean(ending)} onclick={help}>
        {nudged ? 'Show me' : 'Where to look'}
      </button>
      <button class={{ primary: ending }} onclick={next}>Next position</button>
    </div>
  {/snippet}
</BoardLayout>
