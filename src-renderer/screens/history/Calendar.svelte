<script lang="ts">
  import { untrack } from 'svelte';
  import type { Day } from '../../../src-shared/game/record.ts';
  import { monthOf } from '../../../src-shared/history/calendar.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { dayText } from '../../services/dates.ts';
  import MonthCalendar from '../../calendar/MonthCalendar.svelte';
  import { asked } from './asked.svelte.ts';

  interface Props {
    today: Day;
    opensAt: Day;
    chosen: Day | undefined;
    edition: number;
    onchoose: (day: Day | undefined) => void;
  }

  const { today, opensAt, chosen, edition, onchoose }: Props = $props();

  const MOST_DOTS = 3;

  let month = $state(untrack(() => monthOf(opensAt)));
  const games = asked(() => (void edition, call('history.days', month)));
  const daysPlayed = $derived(Object.keys(games.value ?? {}).length);
</script>

<section class="card stack" aria-label={t('history.days')}>
  <MonthCalendar bind:month {today} lastMonth={monthOf(today)}>
    {#snippet cell(day)}
      {const count = $derived(games.value?.[day])}
      {#if count}
        {const label = $derived(t('history.days.day', { day: dayText(day), count }))}
        <button
          aria-label={label}
          title={label}
          aria-pressed={day === chosen}
          onclick={() => onchoose(day === chosen ? undefined : day)}
        >
          {Number(day.slice(8))}
          <span class="dots">
            {#each { length: Math.min(count, MOST_DOTS) }}<i></i>{/each}
          </span>
        </button>
      {:else}
        {Number(day.slice(8))}
      {/if}
    {/snippet}
  </MonthCalendar>
  <p class="soft small">
    {games.problem ?? t('history.days.summary', { count: daysPlayed })}
  </p>
</section>

<style>
  section {
    position: sticky;
    top: 1rem;
    flex: 0 0 18.5rem;
  }

  button {
    position: relative;
    display: flex;
    width: 100%;
    min-height: 2.2rem;
    padding: 0;
    color: var(--ink);
  }

  button[aria-pressed='false'] {
    border-color: transparent;
    background: var(--peers);
  }

  .dots {
    position: absolute;
    bottom: 0.17rem;
    display: flex;
    gap: 2px;
  }

  i {
    width: 0.26rem;
    height: 0.26rem;
    border-radius: 50%;
    background: var(--pen);
    forced-color-adjust: none;
  }
</style>
