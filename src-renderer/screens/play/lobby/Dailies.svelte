<!-- @component The daily puzzles: the streak, a choice of day, and that day's five with its Killer. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Flame from '@lucide/svelte/icons/flame';
  import { weekUpTo } from '../../../../src-shared/game/days.ts';
  import type { Day } from '../../../../src-shared/game/record.ts';
  import type { Lobby } from '../../../../src-shared/game/view.ts';
  import { dayInWords, t } from '../../../../src-shared/text/index.ts';
  import { dateWords, dayText } from '../../../services/dates.ts';
  import type { Starter } from '../starter.svelte.ts';
  import DailyCalendar from './DailyCalendar.svelte';
  import DailyPuzzle from './DailyPuzzle.svelte';
  import DayButton from './DayButton.svelte';

  interface Props {
    lobby: Lobby;
    starter: Starter;
    onday: (day: Day) => void;
    onopen: (id: number) => void;
  }

  const { lobby, starter, onday, onopen }: Props = $props();

  let showsCalendar = $state(false);

  const { classic, killer } = $derived(lobby.dailies);
  const caption = $derived.by(() => {
    const { day, today } = lobby;
    if (day === today) return t('daily.today', { date: dateWords(day) });
    return day.startsWith(today.slice(0, 4)) ? dateWords(day) : dayText(day);
  });
</script>

<section class="card stack" aria-labelledby="dailies">
  <div class="heading cluster">
    <h2 id="dailies">{t('daily.title')}</h2>
    <p class="streak small">
      <Flame size="1.1em" aria-hidden="true" />
      {#if classic.longestStreak > 0}
        <span>{t('daily.streak', { count: classic.streak })}</span>
        <span class="soft">
          · {t('daily.longest', { count: classic.longestStreak })}
        </span>
      {:else}
        <span class="soft">
          {t(killer.longestStreak > 0 ? 'daily.noClassicStreak' : 'daily.noStreak')}
        </span>
      {/if}
    </p>
  </div>
  <div class="choices">
    <div class="week" role="group" aria-label={t('daily.week')}>
      {#each weekUpTo(lobby.today) as day (day)}
        <div class="day">
          <span class="weekday soft" aria-hidden="true">{dayInWords(day, 'shortWeekday')}</span>
          <DayButton {day} {lobby} {onday} />
        </div>
      {/each}
      <button
        class="quiet compact"
        aria-label={t('daily.calendar')}
        title={t('daily.calendar')}
        onclick={() => (showsCalendar = true)}
      >
        <CalendarDays />
      </button>
    </div>
    <div class="puzzles" role="group" aria-labelledby="daily-date">
      <div class="date">
        <p id="daily-date" class="soft small" aria-live="polite">{caption}</p>
        {#if killer.longestStreak > 0}
          {const words = $derived(
            t('daily.killer.streak', { count: killer.streak, longest: killer.longestStreak }),
          )}
          <span class="streak small figures" role="img" aria-label={words} title={words}>
            <Flame size="1.1em" />{killer.streak}
          </span>
        {/if}
        <DailyPuzzle
          kind="killer"
          standing={killer.puzzles[0]}
          day={lobby.day}
          {starter}
          {onopen}
        />
      </div>
      {#each classic.puzzles as standing (standing.level)}
        <DailyPuzzle kind="classic" {standing} day={lobby.day} {starter} {onopen} />
      {/each}
    </div>
  </div>
</section>

{#if showsCalendar}<DailyCalendar {lobby} {onday} onclose={() => (showsCalendar = false)} />{/if}

<style>
  section {
    flex: 1 1 0;
    gap: 0.4rem;
    min-width: 23rem;
    padding: min(1rem, 2vh) 1rem;
  }

  .heading {
    justify-content: space-between;
    row-gap: 0;
  }

  .streak {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }

  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.6rem 2.5rem;
  }

  .week {
    display: flex;
    flex: 1 1 20rem;
    align-items: end;
    justify-content: space-between;
  }

  .day {
    display: grid;
    justify-items: center;
    gap: 0.2rem;
  }

  .weekday {
    font-size: 0.76rem;
  }

  .puzzles {
    display: grid;
    flex: 1 1 22rem;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.3rem;
  }

  .date {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.4rem;
  }

  .date p {
    flex: 1;
    line-height: 1.1;
  }

  @media (height > 950px) {
    section {
      gap: 0.8rem;
      padding: 1.2rem;
    }

    .choices {
      row-gap: 1rem;
    }

    .puzzles {
      gap: 0.5rem;
    }

    .puzzles :global(button.compact) {
      min-height: 2.7rem;
      font-size: 1rem;
    }
  }

  @media (height < 600px) {
    section {
      gap: 0.1rem;
      padding-block: 0.45rem;
    }

    .choices {
      row-gap: 0.4rem;
    }

    .puzzles :global(button.compact) {
      min-height: 1.8rem;
    }
  }
</style>
