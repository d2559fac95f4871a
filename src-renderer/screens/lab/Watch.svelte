<script lang="ts">
  import { DESCRIPTIONS } from '../../../src-shared/lab/descriptions.ts';
  import { narrate } from '../../../src-shared/lab/narration.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import { plainCells } from '../../board/cell-view.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import AlgorithmSelect from './AlgorithmSelect.svelte';
  import { answerView, boardViewOf } from './board-view.ts';
  import { choices } from './choices.svelte.ts';
  import Counts from './Counts.svelte';
  import Explanation from './Explanation.svelte';
  import LabBoard from './LabBoard.svelte';
  import PlaybackControls from './PlaybackControls.svelte';
  import { playerOf } from './player.svelte.ts';
  import Pseudocode from './Pseudocode.svelte';
  import RunChart from './RunChart.svelte';
  import RunFailure from './RunFailure.svelte';

  const player = playerOf(() => [choices.setupOf(choices.algorithm)]);
  let isExplaining = $state(false);

  const { view } = $derived(player);
  const setup = $derived(view?.setups[0] ?? choices.setupOf(choices.algorithm));
  const frame = $derived(view?.runs[0].frame);
  const soFar = $derived(view?.runs[0].soFar);
  const narration = $derived(frame && !player.isTooFastToRead ? narrate(setup, frame) : undefined);

  /** Solve does not wait for an algorithm that is still searching, or that was cut off. */
  const showsSolverAnswer = $derived(
    player.wantsAnswer &&
      view?.step === view?.lastStep &&
      (frame?.status === 'running' || frame?.status === 'budget'),
  );

  const boardView = $derived.by(() => {
    if (!view || !frame) return { cells: plainCells(CLASSIC, setup.puzzle) };
    if (showsSolverAnswer && view.answer && !choices.showsHeat) {
      return answerView(setup.puzzle, view.answer);
    }
    const showsDetail = !player.isTooFastToRead && !showsSolverAnswer;
    return boardViewOf(setup, frame, {
      move: showsDetail,
      candidates: showsDetail,
      heat: choices.showsHeat,
    });
  });

  const lesson = $derived.by(() => {
    const sample = choices.source.kind === 'sample' ? choices.source.sample : undefined;
    const holds = sample?.algorithm === setup.algorithm && setup.order === 'reading';
    return holds && frame?.step === 0 ? sample.lesson : undefined;
  });

  const sentence = $derived.by(() => {
    if (!view) return 'Getting ready…';
    if (!showsSolverAnswer) {
      if (!narration) return 'Too fast to read. Pause to look at any one step.';
      return lesson ? `${lesson} ${narration.sentence}` : narration.sentence;
    }
    const ending = view.complete
      ? 'This algorithm spent its budget first.'
      : 'This algorithm is still searching…';
    if (!view.answer) return `Nonet’s fast solver finds that there is no solution. ${ending}`;
    return choices.showsHeat ? ending : `This answer is from Nonet’s fast solver. ${ending}`;
  });
</script>

<BoardLayout caption={choices.caption} panelWidth="26rem">
  {#snippet board()}<LabBoard {boardView} />{/snippet}

  <div class="heading">
    <AlgorithmSelect
      label="Algorithm"
      value={choices.algorithm}
      onchange={(algorithm) => (choices.algorithm = algorithm)}
    />
    <button class="quiet compact" onclick={() => (isExplaining = true)}>How it works</button>
  </div>

  {#if player.failure}
    <RunFailure failure={player.failure} onretry={() => player.seek(0)} />
  {:else}
    <div class="card step">
      <Pseudocode
        code={DESCRIPTIONS[setup.algorithm].code}
        phase={showsSolverAnswer ? undefined : narration?.phase}
      />
      <p role="status" aria-busy={player.isPlaying}>{sentence}</p>
    </div>
    <Counts {frame} />
    {#if view && soFar}
      <div class="chart">
        <RunChart
          name={setup.algorithm === 'annealing' ? 'Repeats' : 'Depth'}
          {soFar}
          step={view.step}
        />
      </div>
    {/if}
  {/if}

  {#snippet footer()}<PlaybackControls {player} play="Steps" finish="Solve" />{/snippet}
</BoardLayout>

{#if isExplaining}
  <Explanation algorithm={choices.algorithm} onclose={() => (isExplaining = false)} />
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -0.35rem;
    font-size: 1.5rem;
  }

  .step {
    flex: none;
    padding: 0.45rem 0 0;
  }

  /* Room for the longest sentence, so that nothing moves from step to step. */
  p {
    box-sizing: content-box;
    min-height: 3lh;
    margin-top: 0.45rem;
    padding: 0.45rem 0.9rem 0.5rem;
    border-top: 1px solid var(--rule);
    line-height: 1.35;
  }

  /* Large enough for the back of a classroom, where there is room. */
  @container (height > 40rem) {
    p {
      font-size: 1.12rem;
    }
  }

  .chart {
    display: flex;
    flex: 1;
    /* Level with the slider's thumb, whose centre stops short of both ends. */
    margin: -0.3rem 8px 0;
  }
</style>
