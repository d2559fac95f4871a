<!-- @component A month's name, buttons to turn it, and a table of its days. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';
  import type { Day } from '../../src-shared/game/record.ts';
  import {
    firstWeekday,
    monthAfter,
    weekFrom,
    weeksOf,
    type Month,
  } from '../../src-shared/history/calendar.ts';
  import { dayInWords, locale, t } from '../../src-shared/text/index.ts';
  import { monthText } from '../services/dates.ts';

  interface Props {
    month: Month;
    lastMonth: Month;
    /** The day to outline. */
    today?: Day;
    heading?: 'h2' | 'h3';
    cell: Snippet<[Day]>;
  }

  let { month = $bindable(), lastMonth, today, heading = 'h2', cell }: Props = $props();

  const first = $derived(firstWeekday(locale(), navigator.languages));
  const isLast = $derived(month >= lastMonth);
</script>

<div class="cluster">
  <svelte:element this={heading} class="name" aria-live="polite">{monthText(month)}</svelte:element>
  <button
    class="quiet compact"
    aria-label={t('calendar.earlier')}
    onclick={() => (month = monthAfter(month, -1))}
  >
    <ChevronLeft />
  </button>
  <button
    class="quiet compact"
    aria-label={t('calendar.later')}
    aria-disabled={isLast}
    onclick={() => !isLast && (month = monthAfter(month, 1))}
  >
    <ChevronRight />
  </button>
</div>
<table>
  <thead>
    <tr>
      {#each weekFrom(first) as day (day)}<th abbr={dayInWords(day, 'weekday')}>
          {dayInWords(day, 'shortWeekday')}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each weeksOf(month, first) as week, row (row)}
      <tr>
        {#each week as day, column (column)}
          <td aria-current={day === today ? 'date' : undefined}>
            {#if day}{@render cell(day)}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .cluster {
    flex-wrap: nowrap;
    gap: 0;
  }

  .name {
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

  td[aria-current] {
    border-radius: var(--radius);
    outline: 1px solid var(--soft-ink);
    outline-offset: -1px;
  }
</style>
