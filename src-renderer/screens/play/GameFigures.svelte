<!-- @component A finished game in figures: its time against the median, hints, mistakes and techniques. -->
<script lang="ts">
  import type { GameView } from '../../../src-shared/game/view.ts';
  import { reviewOf } from '../../../src-shared/history/review.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import { goToLesson } from '../../services/navigation.svelte.ts';
  import { medianWords } from './result.ts';

  const { view }: { view: GameView } = $props();

  const MOST_TECHNIQUES = 4;

  let showsAll = $state(false);

  const id = $derived(view.id);
  const isWon = $derived(view.status === 'won');
  // The result stands without these, so one that cannot be had is left out.
  const median = $derived(isWon ? call('history.medianOfOthers', { id }).catch(() => null) : null);
  const review = $derived(call('history.game', { id }).then(reviewOf, () => null));
  const techniques = $derived(call('history.techniques', { id }).catch(() => []));
</script>

{#snippet bar(name: string, ms: number, longestMs: number)}
  <span class="soft">{name}</span>
  <span class="bar" style:width="{(100 * ms) / Math.max(1, longestMs)}%"></span>
  <span>{clockText(ms)}</span>
{/snippet}

{#await median then medianMs}
  {#if medianMs !== null}
    {const longestMs = $derived(Math.max(medianMs, view.elapsedMs))}
    <div>
      <p><strong>{medianWords(view, medianMs)}</strong></p>
      <div class="bars small figures">
        {@render bar(t('result.thisGame'), view.elapsedMs, longestMs)}
        {@render bar(t('result.median'), medianMs, longestMs)}
      </div>
    </div>
  {/if}
{/await}

{#await review then found}
  {#if found}
    {const [hints, mistakes] = $derived([found.hints.length, found.mistakes.length])}
    <div class="counts row">
      <p><b>{hints}</b> {t('result.hints', { count: hints })}</p>
      <p><b>{mistakes}</b> {t('result.mistakes', { count: mistakes })}</p>
    </div>
  {/if}
{/await}

{#await techniques then needed}
  {const hidden = $derived(showsAll ? 0 : Math.max(0, needed.length - MOST_TECHNIQUES))}
  <div role="group" aria-labelledby="techniques" hidden={needed.length === 0}>
    <p id="techniques" class="soft small">{t('result.techniques')}</p>
    <div class="techniques cluster">
      {#each needed.slice(hidden).toReversed() as technique (technique)}
        <button title={t('hint.learn')} onclick={() => goToLesson(technique)}>
          {t(`technique.${technique}`)}
        </button>
      {/each}
      {#if hidden > 0}
        <button class="quiet" onclick={() => (showsAll = true)}>
          {t('result.techniques.more', { count: hidden })}
        </button>
      {/if}
    </div>
  </div>
{/await}

<style>
  strong {
    font-weight: 600;
  }

  .bars {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 0.6rem;
  }

  .bar {
    min-width: 0.5rem;
    height: 0.5rem;
    border-radius: 1rem;
    background: var(--pen);
  }

  .bar ~ .bar {
    background: var(--rule);
  }

  .counts p {
    flex: auto;
    padding: 0.2rem 0.7rem;
    border-radius: var(--radius);
    background: var(--peers);
  }

  b {
    font-size: 1.25rem;
    font-weight: 600;
  }

  .techniques {
    gap: 0.3rem;
    margin-top: 0.2rem;
  }

  .techniques button {
    min-height: 1.8rem;
    padding: 0 0.55rem;
    font-size: 0.85rem;
  }
</style>
