<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { untrack } from 'svelte';
  import type { Day } from '../../../src-shared/game/record.ts';
  import { monthAfter, monthOf, weeksOf } from '../../../src-shared/history/calendar.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import { dayText, monthText, WEEKDAYS } from '../../services/dates.ts';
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

<section class="card stack" aria-label="Days played">
  <div class="cluster">
    <h2 aria-live="polite">{monthText(month)}</h2>
    <button
      class="quiet compact"
      aria-label="Earlier month"
      onclick={() => (month = monthAfter(month, -1))}
    >
      <ChevronLeft />
    </button>
    <button
      class="quiet compact"
      aria-label="Later month"
      onclick={() => (month = monthAfter(month, 1))}
    >
      <ChevronRight />
    </button>
  </div>
  <table>
    <thead>
      <tr>
        {#each WEEKDAYS as weekday (weekday)}<th abbr={weekday}>{weekday.slice(0, 3)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each weeksOf(month) as week, row (row)}
        <tr>
          {#each week as day, column (column)}
            {const count = $derived(day && games.value?.[day])}
            <td aria-current={day === today ? 'date' : undefined}>
              {#if day && count}
                {const label = $derived(`${dayText(day)}: ${counted(count, 'game')}`)}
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
              {:else if day}
                {Number(day.slice(8))}
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft small">
    {games.problem ??
      (daysPlayed > 0
        ? `Played on ${counted(daysPlayed, 'day')}. Choose one to see its games.`
        : 'No games in this month.')}
  </p>
</section>

<style>
  section {
    flex: 0 0 18.5rem;
  }

  .cluster {
    flex-wrap: nowrap;
    gap: 0;
  }

  h2 {
    margin-right: auto;
  }

  table {
    table-layout: fixed;
  }

  th,
  td {
    padding: 1px;
    border: 0;
    color: var(--soft-ink);
    text-align: center;
  }

  th {
    font-size: 0.76rem;
  }

  td {
    height: 2.35rem;
    font-size: 0.92rem;
  }

  td button {
    position: relative;
    display: flex;
    width: 100%;
    min-height: 2.2rem;
    padding: 0;
    color: var(--ink);
  }

  td button[aria-pressed='false'] {
    border-color: transparent;
    background: var(--peers);
  }

  td[aria-current] {
    border-radius: var(--radius);
    outline: 1px solid var(--soft-ink);
    outline-offset: -1px;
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
