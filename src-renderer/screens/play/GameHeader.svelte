<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import { kindOf } from '../../../src-shared/puzzle/kinds.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import { kindText } from '../../services/game-names.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import { sourceOf } from './result.ts';
  import { titled } from './shortcuts.ts';

  const { game, compact }: { game: GameClient; compact: boolean } = $props();

  const { view } = $derived(game);
  const source = $derived(sourceOf(view));
  const standing = $derived.by(() => {
    if (game.isOver && game.result.isBest)
      return t('play.best', { time: clockText(view.elapsedMs) });
    if (!settings.current.showTimer) return '';
    if (!game.isOver && view.help.length > 0) return t('play.withHelp');
    if (!game.isOver && view.replay) return t('play.seenBefore');
    if (view.bestMs !== null) return t('play.best', { time: clockText(view.bestMs) });
    return source ? '' : t('play.noBest');
  });
  const kind = $derived(kindOf(view.rules));
  const level = $derived(t(`level.${view.level}`));
  const details = $derived(
    [kind !== 'classic' && level, source, standing].filter(Boolean).join(' · '),
  );
</script>

<div class={['header', { compact }]}>
  <h1>{kind === 'classic' ? level : kindText(kind)}</h1>
  <p class="soft small" title={details}>{details}</p>
  {#if settings.current.showTimer}
    <span role="timer" aria-label={t('play.time')} class={['figures', { soft: game.paused }]}>
      {clockText(game.elapsedMs)}
    </span>
  {/if}
  {#if !game.isOver}
    <button
      aria-label={t('play.pause')}
      title={titled(t('play.pause'), 'pause')}
      disabled={game.paused}
      onclick={() => game.setPaused(true)}
    >
      <Pause />
    </button>
  {/if}
</div>

<style>
  /* The details run under the clock too, since a daily's need the whole width. */
  .header {
    display: grid;
    min-height: 2rem;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
  }

  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    grid-area: 2 / 1 / auto / -1;
    min-height: 1lh;
  }

  [role='timer'] {
    margin-left: 0.6rem;
    font-size: 1.65rem;
    font-weight: 450;
    line-height: 1;
  }

  button {
    aspect-ratio: 1;
    min-height: 2.3rem;
    margin-left: 0.6rem;
    padding: 0;
    border-color: transparent;
    border-radius: 50%;
    background: var(--well);
  }

  button:enabled:hover {
    border-color: var(--soft-ink);
  }

  .compact {
    grid-template-columns: auto minmax(0, 1fr) auto auto;
  }

  .compact p {
    display: -webkit-box;
    grid-area: auto;
    margin-left: 0.5rem;
    font-size: min(0.88rem, 12px);
    line-height: 1.15;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .compact :is(h1, [role='timer']) {
    font-size: 1.35rem;
  }

  .compact button {
    min-height: 2rem;
  }
</style>
