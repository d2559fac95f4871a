<!-- @component The choice of a game: the one to continue, a daily puzzle, or a new one. -->
<script lang="ts">
  import { msUntilMidnight } from '../../../../src-shared/game/days.ts';
  import type { Day } from '../../../../src-shared/game/record.ts';
  import type { GameView, Lobby } from '../../../../src-shared/game/view.ts';
  import { errorText, t } from '../../../../src-shared/text/index.ts';
  import { call } from '../../../services/api.ts';
  import { settings } from '../../../services/settings.svelte.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { onFocusLost } from '../../../ui/focus.ts';
  import PageLayout from '../../../ui/PageLayout.svelte';
  import { Starter } from '../starter.svelte.ts';
  import { warmUpGame } from '../warm-up.ts';
  import Dailies from './Dailies.svelte';
  import Kinds from './Kinds.svelte';
  import Levels from './Levels.svelte';
  import OtherWaysIn from './OtherWaysIn.svelte';
  import SavedGame from './SavedGame.svelte';

  const { onstart }: { onstart: (view: GameView) => void } = $props();

  /** A timer stands still while the computer sleeps, so none is trusted for longer. */
  const LONGEST_WAIT_MS = 30_000;

  const starter = new Starter((view) => onstart(view));
  let lobby = $state.raw<Lobby>();
  let problem = $state<string>();
  let levels = $state<Levels>();
  /** The past day whose puzzles are on offer. Without one, they follow today. */
  let pastDay: Day | undefined;

  const { kind } = $derived(settings.current);

  async function refresh(): Promise<void> {
    try {
      lobby = await call('play.lobby', pastDay);
      problem = undefined;
    } catch (error) {
      problem = errorText(error);
    }
  }

  function chooseDay(day: Day): void {
    pastDay = day === lobby?.today ? undefined : day;
    void refresh();
  }

  const open = async (id: number): Promise<void> => onstart(await call('play.open', { id }));

  void refresh();
  $effect(warmUpGame);
  $effect(() => onFocusLost(() => levels?.focus()));

  // Each answer sets the timer for the next, so that the day turns at midnight.
  $effect(() => {
    if (!lobby) return;
    const timer = setTimeout(refresh, Math.min(msUntilMidnight(Date.now()), LONGEST_WAIT_MS));
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onfocus={refresh} />

<!-- Nothing shows before main has answered, so that nothing moves under the pointer. -->
{#if lobby || problem}
  <PageLayout title={t('lobby.title')} hidesTitle fills width="max(68rem, 135vh)">
    <div class="lobby stack">
      {#if problem}
        <EmptyState title={t('lobby.failed')} message={problem}>
          <button onclick={refresh}>{t('control.tryAgain')}</button>
        </EmptyState>
      {:else if lobby}
        {const latest = $derived(lobby.inProgress.at(0))}
        <div class="lead">
          {#if latest}
            <section aria-label={t('lobby.inProgress')}>
              <SavedGame game={latest} leads onopen={open} ondelete={refresh} />
            </section>
          {/if}
          <Dailies {lobby} {starter} onday={chooseDay} onopen={open} />
        </div>
      {/if}

      <section class="stack spaced" aria-labelledby="new-game">
        <div class="heading cluster">
          <h2 id="new-game">{t('lobby.newGame')}</h2>
          <p class="soft small">{t(`lobby.rule.${kind}`)}</p>
        </div>
        <Kinds />
        <Levels bind:this={levels} {kind} bestTimes={lobby?.bestTimes[kind]} {starter} />
      </section>

      {#if lobby && lobby.inProgress.length > 1}
        <section class="stack spaced" aria-labelledby="in-progress">
          <h2 id="in-progress">{t('lobby.alsoInProgress')}</h2>
          <ul>
            {#each lobby.inProgress.slice(1) as game (game.id)}
              <li><SavedGame {game} onopen={open} ondelete={refresh} /></li>
            {/each}
          </ul>
        </section>
      {/if}

      <OtherWaysIn />
    </div>
  </PageLayout>
{/if}

<style>
  /* Where it overflows, the padding stands in for the page's lower margin. */
  .lobby {
    flex: 1 0 auto;
    justify-content: space-evenly;
    gap: inherit;
    margin-bottom: calc(-1 * var(--margin));
    padding-bottom: var(--margin);
  }

  .lead {
    display: flex;
    gap: 0.9rem;
  }

  .lead > section {
    flex: 0 1 44%;
    min-width: 0;
  }

  .spaced {
    margin-top: clamp(0px, 4vh - 24px, 1.6rem);
  }

  .heading {
    flex-wrap: nowrap;
    align-items: baseline;
    gap: 0 1rem;
  }

  h2 {
    flex: none;
    font-size: 1.45rem;
  }

  @media (height < 600px) {
    .spaced {
      gap: 0.35rem;
    }

    h2 {
      font-size: 1.25rem;
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
    gap: var(--gap);
    padding: 0;
    list-style: none;
  }
</style>
