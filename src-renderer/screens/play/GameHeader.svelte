<script lang="ts">
  import { t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/wording.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { resultOf, sourceOf } from './result.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();

  const { view } = $derived(session);
  const source = $derived(sourceOf(view));
  const standing = $derived.by(() => {
    if (session.isOver && resultOf(view).isBest) return `Your best ${clockText(view.elapsedMs)}`;
    if (!settings.current.showTimer) return '';
    if (!session.isOver && view.help.length > 0) return 'Played with help';
    if (!session.isOver && view.replay) return 'Played before';
    return view.bestMs === null ? 'No best yet' : `Your best ${clockText(view.bestMs)}`;
  });
</script>

<div class="header">
  <h1>{t(`level.${view.level}`)}</h1>
  {#if settings.current.showTimer}
    <span
      role="timer"
      aria-label="Time"
      class={['figures', { soft: !view.begun || session.paused }]}
    >
      {clockText(session.elapsedMs)}
    </span>
  {/if}
  {#if !session.isOver}
    <button title="Pause (P)" disabled={session.paused} onclick={() => session.setPaused(true)}>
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
