<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { AlgorithmId } from '../../../../src-shared/lab/ids.ts';
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { plainCells } from '../../../board/cell-view.ts';
  import AlgorithmSelect from '../choices/AlgorithmSelect.svelte';
  import { choices } from '../choices/choices.svelte.ts';
  import { algorithmName } from '../names.ts';
  import { boardViewOf } from '../playback/board-view.ts';
  import Counts from '../playback/Counts.svelte';
  import LabBoard from '../playback/LabBoard.svelte';
  import type { Player } from '../playback/player.svelte.ts';
  import { standingOf } from './standings.ts';

  const { player, lane, onremove }: { player: Player; lane: number; onremove: () => void } =
    $props();

  const algorithm = $derived(choices.racers[lane]);
  const name = $derived(algorithmName(choices.setupOf(algorithm)));
  const { view } = $derived(player);
  const run = $derived(view?.runs.at(lane));
  const setup = $derived(view?.setups.at(lane));
  const frame = $derived(run?.frame);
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
</script>

<div class="racer" role="group" aria-label={name}>
  <div class="heading">
    <AlgorithmSelect
      label={t('lab.race.algorithm', { number: lane + 1 })}
      value={algorithm}
      onchange={replace}
    />
  </div>
  <div class="board"><LabBoard {boardView} label={t('lab.race.board', { name })} /></div>
  <div class="state">
    <p class="standing" role="status" data-status={frame?.status}>
      {frame && standingOf(frame, field)}
    </p>
    {#if choices.racers.length > 2}
      <button class="quiet compact" aria-label={t('lab.race.remove', { name })} onclick={onremove}>
        <X />
      </button>
    {/if}
  </div>
  <Counts {frame} listed />
</div>

<style>
  .racer {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    width: var(--lane);
  }

  @container playback (height < 26rem) {
    .racer {
      gap: 0.1rem;
    }
  }

  /* The longest name must fit the narrowest lane. */
  .heading {
    font-size: min(1.12rem, var(--lane) * 0.076);
  }

  .board {
    align-self: center;
    width: var(--board);
  }

  .state {
    display: flex;
    gap: 0.2rem;
  }

  .state button {
    min-height: 0;
    padding: 0 0.3rem;
  }

  .standing {
    flex: 1;
    min-height: 1lh;
    padding: 0.15rem 0.3rem;
    border-radius: 0.35rem;
    background: var(--well);
    color: var(--soft-ink);
    font-size: min(0.88rem, var(--lane) * 0.074);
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
</style>
