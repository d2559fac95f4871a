<!-- @component How a game ended, and the ways on from it. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { GameView } from '../../../src-shared/game/view.ts';
  import type { Entry } from '../../../src-shared/library.ts';
  import { isKindId, kindOf, KINDS, levelsOf } from '../../../src-shared/puzzle/kinds.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { kindText } from '../../services/game-names.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import Spinner from '../../ui/Spinner.svelte';
  import type { GameClient } from './game-client.svelte.ts';
  import { Starter } from './starter.svelte.ts';

  const { game, onstart }: { game: GameClient; onstart: (view: GameView) => void } = $props();

  let isLesson = $state(false);

  const starter = new Starter((next) => onstart(next));
  const { view } = $derived(game);
  const { headline, detail, isBest } = $derived(game.result);
  const played = $derived(kindOf(view.rules));
  /** A mix of rules comes only from a file. */
  const kind = $derived(isKindId(played) ? played : settings.current.kind);

  let next = $state.raw<Entry | null>(null);

  $effect(() => void call('library.afterGame', view.id).then((entry) => (next = entry)));
</script>

<div class={['card stack', { best: isBest }]}>
  <div class="stack" role="status">
    <h2>
      {#if isBest}<Trophy size="1em" aria-hidden="true" />{/if}{headline}
    </h2>
    <p>{detail}</p>
    {#if view.daily && view.status === 'won'}
      {#await call('play.lobby') then { dailies }}
        {const { streak } = $derived(dailies[kind === 'killer' ? kind : 'classic'])}
        {#if streak > 0}<p>
            {t(kind === 'killer' ? 'result.killerStreak' : 'result.streak', { count: streak })}
          </p>{/if}
      {/await}
    {/if}
  </div>
  {#await import('./GameFigures.svelte') then { default: GameFigures }}
    <GameFigures {view} />
  {/await}
</div>

{#await import('../../course/AfterLessonPuzzle.svelte') then { default: AfterLessonPuzzle }}
  <AfterLessonPuzzle game={view.id} onfound={() => (isLesson = true)} />
{/await}

{#if next}
  {#await import('./NextPuzzle.svelte') then { default: NextPuzzle }}
    <NextPuzzle entry={next} {onstart} />
  {/await}
{/if}
<button onclick={() => go('history', { review: view.id })}>{t('result.review')}</button>

<div class="stack" role="group" aria-labelledby="another">
  <h3 id="another">
    {played === 'classic' ? t('result.another') : t('result.anotherOf', { kind: kindText(kind) })}
  </h3>
  <div class="levels">
    {#each levelsOf(KINDS[kind]) as level (level)}
      <button
        class={{ primary: level === view.level && !isLesson && !next }}
        aria-busy={starter.isMaking({ kind, level })}
        onclick={() => starter.start({ kind, level })}
      >
        {#if starter.isMaking({ kind, level })}<Spinner />{/if}{t(`level.${level}`)}
      </button>
    {/each}
  </div>
</div>

<style>
  /* The buttons keep to the foot, so that they stay put while its figures arrive. */
  .card {
    gap: 0.9rem;
    min-height: 0;
    margin-bottom: auto;
    overflow-y: auto;
    scrollbar-width: thin;
    animation: arrive 0.35s ease-out;
  }

  .best {
    border-color: var(--pen);
  }

  h2 {
    display: flex;
    align-items: center;
    gap: 0.45em;
    font-size: 1.5rem;
  }

  .levels {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .levels button {
    flex: 1 1 28%;
  }

  @media (max-height: 680px) {
    .card {
      gap: 0.45rem;
      padding: 0.6rem 0.8rem;
    }

    .card > .stack {
      gap: 0.1rem;
    }

    button {
      min-height: 2.1rem;
    }

    .levels {
      gap: 0.3rem;
    }

    .levels button {
      flex: auto;
      padding: 0 0.3rem;
      font-size: min(1rem, 14px);
    }
  }

  @keyframes arrive {
    from {
      translate: 0 0.6rem;
    }
  }
</style>
