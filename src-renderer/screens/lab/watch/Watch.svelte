<script lang="ts">
  import { innerHeight } from 'svelte/reactivity/window';
  import Info from '@lucide/svelte/icons/info';
  import { listingOf } from '../../../../src-shared/lab/listings.ts';
  import { narrate } from '../../../../src-shared/lab/narration.ts';
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import { paragraph, t } from '../../../../src-shared/text/index.ts';
  import { plainCells } from '../../../board/cell-view.ts';
  import { settings } from '../../../services/settings.svelte.ts';
  import BoardLayout from '../../../ui/BoardLayout.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import AlgorithmSelect from '../choices/AlgorithmSelect.svelte';
  import { choices } from '../choices/choices.svelte.ts';
  import HeuristicSwitches from '../choices/HeuristicSwitches.svelte';
  import { answerView, boardViewOf } from '../playback/board-view.ts';
  import Counts from '../playback/Counts.svelte';
  import LabBoard from '../playback/LabBoard.svelte';
  import PlaybackControls from '../playback/PlaybackControls.svelte';
  import { playerOf } from '../playback/player.svelte.ts';
  import RunFailure from '../playback/RunFailure.svelte';
  import Explanation from './Explanation.svelte';
  import Pseudocode from './Pseudocode.svelte';
  import RunChart from './RunChart.svelte';
  import SearchTree from './SearchTree.svelte';

  /** The least height of window, by text size, that holds both the code and the tree. */
  const HEIGHT_FOR_BOTH = { small: 760, normal: 760, large: 880, largest: 1020 } as const;

  const player = playerOf('watch', () => [choices.setupOf(choices.algorithm)]);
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
    if (!view) return t('lab.gettingReady');
    if (!showsSolverAnswer) {
      if (!narration) return t('lab.tooFast');
      return lesson ? paragraph([lesson, narration.sentence]) : narration.sentence;
    }
    const ending = t(view.complete ? 'lab.spentBudget' : 'lab.stillSearching');
    if (!view.answer) return paragraph([t('lab.solverFindsNone'), ending]);
    return choices.showsHeat ? ending : paragraph([t('lab.solverAnswer'), ending]);
  });

  const hasRoomForBoth = $derived(
    (innerHeight.current ?? 0) >= HEIGHT_FOR_BOTH[settings.current.textSize],
  );
  const hasTree = $derived(setup.algorithm !== 'annealing');
  const showsTree = $derived(hasTree && (hasRoomForBoth || choices.beside === 'tree'));
  const showsCode = $derived(hasRoomForBoth || !showsTree);
  const code = $derived(listingOf(setup));
  const besides = $derived(
    (['code', 'tree'] as const).map((value) => ({ value, label: t(`lab.beside.${value}`) })),
  );
</script>

<BoardLayout caption={choices.caption} panelWidth="27rem">
  {#snippet board()}<LabBoard {boardView} numbered />{/snippet}

  <div class="heading">
    <AlgorithmSelect
      label={t('lab.algorithm')}
      value={choices.algorithm}
      onchange={(algorithm) => (choices.algorithm = algorithm)}
    />
    {#if hasTree && !hasRoomForBoth}
      <Segmented label={t('lab.beside')} options={besides} bind:value={choices.beside} />
    {/if}
    <button
      class="quiet compact"
      aria-label={t('lab.about.how')}
      title={t('lab.about.how')}
      onclick={() => (isExplaining = true)}
    >
      <Info />{#if hasRoomForBoth || !hasTree}{t('lab.about.how')}{/if}
    </button>
  </div>
  {#if choices.algorithm === 'heuristics'}<div class="switches"><HeuristicSwitches /></div>{/if}

  {#if player.failure}
    <RunFailure failure={player.failure} onretry={() => player.seek(0)} />
  {:else}
    <div class={['card', 'step', { growing: showsTree }]}>
      {#if showsCode}<Pseudocode
          {code}
          phase={showsSolverAnswer ? undefined : narration?.phase}
        />{/if}
      {#if showsTree}<div class={['tree', { below: showsCode }]}>
          {#if frame && narration}<SearchTree {frame} />{/if}
        </div>{/if}
      <p role="status" aria-busy={player.isPlaying}>{sentence}</p>
    </div>
    <Counts {frame} />
    {#if view && soFar}
      <div class={['chart', { spare: hasTree }]}>
        <RunChart
          name={t(hasTree ? 'lab.count.depth' : 'lab.count.repeats')}
          {soFar}
          step={view.step}
        />
      </div>
    {/if}
  {/if}

  {#snippet footer()}<PlaybackControls {player} />{/snippet}
</BoardLayout>

{#if isExplaining}
  <Explanation algorithm={choices.algorithm} onclose={() => (isExplaining = false)} />
{/if}

<style>
  .heading {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    margin-bottom: -0.35rem;
  }

  .heading > :global(select) {
    min-width: 0;
    margin-right: auto;
    font-size: clamp(1.1rem, 3vh, 1.5rem);
  }

  .switches {
    margin-block: -0.35rem;
  }

  .step {
    display: flex;
    flex: none;
    flex-direction: column;
    padding: 0.45rem 0 0;
  }

  .growing {
    flex: 5 0 auto;
  }

  .tree {
    display: flex;
    flex: 1;
    min-height: calc(7.5rem / var(--text-scale));
    padding: 0 0.9rem;
  }

  .below {
    margin-top: 0.45rem;
    border-top: 1px solid var(--rule);
  }

  /* Room for the longest sentence, so that nothing moves from step to step. */
  p {
    flex: none;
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
      font-size: 1.05rem;
    }
  }

  .chart {
    display: flex;
    flex: 1;
    /* Level with the slider's thumb, whose centre stops short of both ends. */
    margin: -0.3rem 8px 0;
  }

  @media (height < 560px) {
    .step {
      margin-bottom: -0.45rem;
      padding-top: 0.2rem;
    }

    p {
      margin-top: 0.2rem;
      padding-block: 0.25rem;
      font-size: 0.92rem;
      line-height: 1.25;
    }
  }

  /* With large text in a low window, the code gives way to the sentence and the counts. */
  @container (height < 36rem) {
    .step:not(.growing) {
      flex: 0 1 auto;
      min-height: 8rem;
    }
  }

  @container (height < 31rem) {
    :global([data-text-size^='large']) {
      .switches :global(label) {
        font-size: calc(0.9rem / var(--text-scale));
      }

      p {
        font-size: calc(1.05rem / var(--text-scale));
      }

      .tree {
        min-height: 4.2rem;
      }

      .chart {
        display: none;
      }
    }
  }

  @media (height < 1150px) {
    :global([data-text-size^='large']) .spare {
      display: none;
    }
  }

  /* The counts and the tree come first. */
  @media (height < 620px) or (760px <= height < 920px) {
    .spare {
      display: none;
    }
  }
</style>
