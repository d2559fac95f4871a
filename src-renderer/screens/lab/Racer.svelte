<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { ALGORITHM_NAMES, type AlgorithmId } from '../../../src-shared/lab/ids.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import { plainCells } from '../../board/cell-view.ts';
  import AlgorithmSelect from './AlgorithmSelect.svelte';
  import { boardViewOf } from './board-view.ts';
  import { choices } from './choices.svelte.ts';
  import Counts from './Counts.svelte';
  import LabBoard from './LabBoard.svelte';
  import type { Player } from './player.svelte.ts';
  import RunChart from './RunChart.svelte';
  import { standingOf } from './standings.ts';

  const { player, lane }: { player: Player; lane: number } = $props();

  const algorithm = $derived(choices.racers[lane]);
  const name = $derived(ALGORITHM_NAMES[algorithm]);
  const { view } = $derived(player);
  const run = $derived(view?.runs.at(lane));
  const setup = $derived(view?.setups.at(lane));
  const frame = $derived(run?.frame);
  const soFar = $derived(run?.soFar);
  const field = $derived(view?.runs.map(({ frame }) => frame) ?? []);

  const boardView = $derived(
    setup && frame
      ? boardViewOf(setup, frame, {
          move: !player.isTooFastToRead && frame.status === 'running',
          candidates: false,
          heat: choices.showsHeat,
        })
      : { cells: plainCells(CLASSIC, choices.current.puzzle) },
  );

  function replace(next: AlgorithmId): void {
    choices.racers = choices.racers.with(lane, next);
  }

  function remove(): void {
    choices.racers = choices.racers.toSpliced(lane, 1);
  }
</script>

<div class="racer" role="group" aria-label={name}>
  <div class="heading">
    <AlgorithmSelect label="Algorithm {lane + 1}" value={algorithm} onchange={replace} />
    {#if choices.racers.length > 2}
      <button class="quiet compact" aria-label="Remove {name}" onclick={remove}><X /></button>
    {/if}
  </div>
  <LabBoard {boardView} label="{name} board" />
  {#if frame && soFar}
    <p class="standing small" role="status" data-status={frame.status}>
      {standingOf(frame, field)}
    </p>
    <div class="figures-and-chart">
      <Counts {frame} listed />
      <RunChart name={algorithm === 'annealing' ? 'Repeats' : 'Depth'} {soFar} step={frame.step} />
    </div>
  {/if}
</div>

<style>
  .racer {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    width: var(--lane);
  }

  .heading {
    display: flex;
    justify-content: space-between;
    font-size: 1.12rem;
  }

  .heading button {
    padding: 0 0.35rem;
  }

  .standing {
    padding: 0.2rem 0.5rem;
    border-radius: 0.35rem;
    background: var(--well);
    color: var(--soft-ink);
    text-align: center;
  }

  [data-status='solved'],
  [data-status='impossible'] {
    background: var(--right-fill);
    color: var(--right);
    font-weight: 600;
  }

  [data-status='budget'] {
    background: var(--hint);
    color: var(--ink);
  }

  /* Side by side in a wide lane, one above the other in a narrow one. */
  .figures-and-chart {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(11rem, 100%), 1fr));
    grid-template-rows: auto;
    grid-auto-rows: 1fr;
    gap: 0.4rem 1rem;
    max-height: 15rem;
  }

  @media (height < 560px) {
    .figures-and-chart > :global(:last-child) {
      display: none;
    }
  }
</style>
