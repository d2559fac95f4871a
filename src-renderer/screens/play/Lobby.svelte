<!-- @component The choice of a game: a level, a daily puzzle, or one in progress. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Flame from '@lucide/svelte/icons/flame';
  import type { GameRecord } from '../../../src-shared/game/record.ts';
  import type { GameView, Lobby } from '../../../src-shared/game/view.ts';
  import { LEVELS, type Level } from '../../../src-shared/puzzle/levels.ts';
  import { errorText, t } from '../../../src-shared/text/index.ts';
  import { clockText, counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import { dateWords } from '../../services/dates.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import PageLayout from '../../ui/PageLayout.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import OtherWaysIn from './OtherWaysIn.svelte';
  import { warmUpGame } from './warm-up.ts';
  import SavedGames from './SavedGames.svelte';
  import { Starter } from './starter.svelte.ts';

  const { onstart }: { onstart: (view: GameView) => void } = $props();

  const BLURBS: Readonly<Record<Level, string>> = {
    easy: 'A gentle one. No notes needed.',
    medium: 'A closer look at rows and boxes.',
    hard: 'Pairs and triples. Notes help.',
    expert: 'Fish, wings and rectangles.',
    evil: 'Long chains of reasoning.',
  };

  const starter = new Starter((view) => onstart(view));
  let lobby = $state.raw<Lobby>();
  let problem = $state<string>();

  async function refresh(): Promise<void> {
    try {
      lobby = await call('play.lobby');
      problem = undefined;
    } catch (error) {
      problem = errorText(error);
    }
  }
  void refresh();
  $effect(warmUpGame);

  function dailyWords(game: GameRecord | null): string {
    if (!game) return 'Not started';
    if (game.status === 'won') return `Solved in ${clockText(game.elapsedMs)}`;
    return game.status === 'playing' ? 'In progress' : 'Try again';
  }

  /** When the button that led here has gone, the keyboard starts on the first level. */
  function takeFocus(levels: HTMLElement): void {
    if (document.activeElement === document.body) levels.querySelector('button')?.focus();
  }
</script>

<!-- The day may have turned while the window was in the background. -->
<svelte:window onfocus={refresh} />

<PageLayout
  title="Choose a level"
  subtitle="Every puzzle has one solution, and logic alone finds it."
  width="64rem"
>
  <div class="five" {@attach takeFocus}>
    {#each LEVELS as level, index (level)}
      {const best = $derived(lobby?.levels[index].bestMs ?? null)}
      <button
        class="level"
        aria-busy={starter.isMaking(level)}
        onclick={() => starter.start(level)}
      >
        <span class="name">{t(`level.${level}`)}</span>
        <span class="pips" aria-hidden="true">
          {#each LEVELS as other, pip (other)}<i class={{ lit: pip <= index }}></i>{/each}
        </span>
        <span class="blurb soft small">{BLURBS[level]}</span>
        <span class="state small figures">
          {#if starter.isMaking(level)}
            <Spinner /> Making one…
          {:else if best !== null}
            Your best {clockText(best)}
          {:else if lobby}
            <span class="soft">No best yet</span>
          {/if}
        </span>
      </button>
    {/each}
  </div>

  {#if problem}
    <EmptyState title="Your games could not be listed" message={problem}>
      <button onclick={refresh}>Try again</button>
    </EmptyState>
  {:else if lobby}
    <section class="stack" aria-labelledby="dailies">
      <div class="heading cluster">
        <h2 id="dailies">Today’s puzzles</h2>
        <p class="soft">{dateWords(lobby.today)}. The same for everyone.</p>
        <p class={['streak state', { soft: lobby.streak === 0 }]}>
          <Flame size="1.1em" aria-hidden="true" />
          {lobby.streak > 0
            ? `Streak: ${counted(lobby.streak, 'day')}`
            : 'Solve one to start a streak'}
        </p>
      </div>
      <div class="five">
        {#each lobby.levels as { level, daily } (level)}
          <button
            aria-busy={starter.isMaking(level, true)}
            onclick={() => starter.start(level, true)}
          >
            <span>Daily {level}</span>
            <span class={['state small', daily?.status === 'won' ? 'won' : 'soft']}>
              {#if starter.isMaking(level, true)}
                <Spinner /> Making it…
              {:else}
                {#if daily?.status === 'won'}<Check size="1.1em" aria-hidden="true" />{/if}
                {dailyWords(daily)}
              {/if}
            </span>
          </button>
        {/each}
      </div>
    </section>

    {#if lobby.inProgress.length > 0}
      <section class="stack" aria-labelledby="in-progress">
        <h2 id="in-progress">In progress</h2>
        <SavedGames games={lobby.inProgress} onopen={onstart} onchange={refresh} />
      </section>
    {/if}
  {/if}

  {#if lobby || problem}<OtherWaysIn />{/if}
</PageLayout>

<style>
  section {
    margin-top: clamp(0.3rem, 2.2vh, 1.6rem);
  }

  .five {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: var(--gap);
  }

  .five button {
    flex-direction: column;
    align-items: start;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.7rem 1rem;
    text-align: left;
    white-space: normal;
  }

  .five .level {
    gap: clamp(0.5rem, 1.5vh, 1rem);
    padding-block: clamp(0.9rem, 3vh, 2rem);
  }

  .name {
    font: 600 1.55rem/1.1 var(--serif);
  }

  .pips {
    display: flex;
    gap: 0.22rem;
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1px solid var(--pen);
    border-radius: 0.12rem;
  }

  .lit {
    background: var(--pen);
  }

  .blurb {
    flex: 1;
    font-weight: 400;
  }

  .state {
    display: flex;
    align-items: center;
    gap: 0.35em;
    min-height: 1.45em;
    font-weight: 450;
  }

  .won {
    color: var(--right);
  }

  .heading {
    align-items: baseline;
    column-gap: 1rem;
  }

  .streak {
    align-self: center;
    margin-left: auto;
  }
</style>
