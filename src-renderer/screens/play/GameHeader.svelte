<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { resultOf, sourceOf } from './result.ts';
  import type { GameClient } from './game-client.svelte.ts';

  const { game }: { game: GameClient } = $props();

  const { view } = $derived(game);
  const source = $derived(sourceOf(view));
  const standing = $derived.by(() => {
    if (game.isOver && resultOf(view).isBest) return `Your best ${clockText(view.elapsedMs)}`;
    if (!settings.current.showTimer) return '';
    if (!game.isOver && view.help.length > 0) return 'Played with help';
    if (!game.isOver && view.replay) return 'Played before';
    return view.bestMs === null ? 'No best yet' : `Your best ${clockText(view.bestMs)}`;
  });
</script>

<div class="header">
  <h1>{t(`level.${view.level}`)}</h1>
  {#if settings.current.showTimer}
    <span role="timer" aria-label="Time" class={['figures', { soft: !view.begun || game.paused }]}>
      {clockText(game.elapsedMs)}
    </span>
  {/if}
  {#if !game.isOver}
    <button title="Pause (P)" disabled={game.paused} onclick={() => game.setPaused(true)}>
      Pause
    </button>
  {/if}
  <p class="soft" title={source}>{[standing, source].filter(Boolean).join(' · ')}</p>
</div>

<style>
  .header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.8rem;
  }

  h1 {
    flex: 1;
  }

  [role='timer'] {
    font-size: 1.65rem;
    font-weight: 450;
  }

  p {
    width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
