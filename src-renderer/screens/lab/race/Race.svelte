<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { LAB_LIMITS } from '../../../../src-shared/lab/limits.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import BarChart from '../chart/BarChart.svelte';
  import { saveChart } from '../chart/save-chart.ts';
  import { choices } from '../choices/choices.svelte.ts';
  import { inWords } from '../figures.ts';
  import { algorithmName, heuristicsNote } from '../names.ts';
  import { focusPlayback } from '../playback-focus.ts';
  import PlaybackControls from '../playback/PlaybackControls.svelte';
  import { playerOf } from '../playback/player.svelte.ts';
  import RunFailure from '../playback/RunFailure.svelte';
  import { raceChart } from './race-chart.ts';
  import Racer from './Racer.svelte';

  const CHALLENGERS = ['dancing-links', 'humanised', 'heuristics', 'annealing'] as const;

  const player = playerOf('race', () =>
    choices.racers.map((algorithm) => choices.setupOf(algorithm)),
  );

  let addButton: HTMLButtonElement;

  const caption = $derived(t('lab.race.caption', { name: choices.caption }));
  const chart = $derived(
    player.view &&
      raceChart(
        player.view.setups.map(algorithmName),
        player.view.runs.map(({ frame }) => frame),
      ),
  );

  async function save(): Promise<void> {
    if (!chart || !player.view) return;
    const { setups, runs } = player.view;
    const notes = [
      t('lab.optionsChosen', { order: choices.order, budget: inWords(choices.budget) }),
      ...heuristicsNote(setups),
      ...(runs.some(({ frame }) => frame.status === 'budget') ? [t('compare.atLeast')] : []),
    ];
    await saveChart({ chart, title: t(choices.current.name), notes });
  }

  async function remove(lane: number): Promise<void> {
    choices.racers = choices.racers.toSpliced(lane, 1);
    await tick();
    addButton.focus();
  }

  function add(): void {
    const unused = CHALLENGERS.filter((id) => !choices.racers.includes(id));
    choices.racers = [...choices.racers, unused[0]];
    // A disabled button would drop the keyboard.
    if (choices.racers.length === LAB_LIMITS.racers) void focusPlayback();
  }
</script>

<div class="race">
  <div class="caption">
    <p class="soft small" title={caption}>{caption}</p>
    <button class="quiet compact" disabled={!chart} onclick={save}>
      {t('lab.saveChart')}
    </button>
    <button
      bind:this={addButton}
      class="quiet compact"
      disabled={choices.racers.length === LAB_LIMITS.racers}
      onclick={add}
    >
      <Plus />{t('lab.race.add')}
    </button>
  </div>
  <div class="track">
    <div class="lanes" style:--count={choices.racers.length}>
      {#each choices.racers.keys() as lane (lane)}
        <Racer {player} {lane} onremove={() => remove(lane)} />
      {/each}
    </div>
  </div>
  <div class="chart" style:--count={choices.racers.length}>
    {#if chart}<BarChart {chart} />{/if}
  </div>
  {#if player.failure}
    <RunFailure failure={player.failure} onretry={() => player.seek(0)} />
  {:else}
    <PlaybackControls {player} isRace />
  {/if}
</div>

<style>
  .race {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    height: 100%;
    padding: calc(var(--margin) - 0.3rem) var(--margin) var(--margin);
    container: playback / size;
  }

  .caption {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: -0.4rem;
  }

  p {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .track {
    flex: 1;
    /* The padding leaves room for focus rings, which scrolling would clip. */
    margin: -3px -0.5rem calc(0.3rem - 3px);
    padding: 3px 0.5rem;
    overflow: hidden auto;
    container-type: size;
    scrollbar-width: thin;
  }

  .lanes {
    --between: 1rem;
    --share: calc((100cqw - (var(--count) - 1) * var(--between)) / var(--count));
    /* What a racer's name, standing and counts take. */
    --around: 8.4rem;
    /* Rather than shrink a board past reading, the lanes scroll. */
    --board: min(var(--share), max(100cqh - var(--around), 40vh - 84px));
    --lane: min(var(--share), max(var(--board), 13rem));

    display: flex;
    justify-content: space-evenly;
    gap: var(--between);
  }

  .chart {
    flex: none;
    height: calc(var(--count) * clamp(0.95rem, 4.4vh - 0.9rem, 2.2rem) + 1.2rem);
    will-change: transform;
  }

  /* With large text in a low window, the boards and the counts come first. */
  @container playback (height < 31rem) {
    :global([data-text-size^='large']) .chart {
      display: none;
    }
  }

  /* The racers drop their depth. */
  @media (height < 640px) {
    .lanes {
      --around: 7.1rem;
    }
  }
</style>
