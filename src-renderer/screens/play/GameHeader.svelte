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
  const standing = $derived.by(() => {
    if (game.isOver && game.result.isBest)
      return t('play.best', { time: clockText(view.elapsedMs) });
    if (!settings.current.showTimer) return '';
    if (!game.isOver && view.help.length > 0) return t('play.withHelp');
    if (!game.isOver && view.replay) return t('play.seenBefore');
    return view.bestMs === null
      ? t('play.noBest')
      : t('play.best', { time: clockText(view.bestMs) });
  });
  const kind = $derived(kindOf(view.rules));
  const level = $derived(t(`level.${view.level}`));
  const details = $derived(
    [kind !== 'classic' && level, standing, sourceOf(view)].filter(Boolean).join(' · '),
  );
</script>

<div class={['header', { compact }]}>
  <div class="names">
    <h1>{kind === 'classic' ? level : kindText(kind)}</h1>
    <p class="soft small" title={details}>{details}</p>
  </div>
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
  .header {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .names {
    flex: 1;
    min-width: 0;
  }

  p {
    flex: 1;
    min-height: 1lh;
  }

  h1,
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [role='timer'] {
    font-size: 1.65rem;
    font-weight: 450;
    line-height: 1;
  }

  button {
    aspect-ratio: 1;
    padding: 0;
    border-color: transparent;
    border-radius: 50%;
    background: var(--well);
  }

  button:enabled:hover {
    border-color: var(--soft-ink);
  }

  .compact .names {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
  }

  .compact :is(h1, [role='timer']) {
    font-size: 1.35rem;
  }

  .compact button {
    min-height: 2rem;
  }
</style>
