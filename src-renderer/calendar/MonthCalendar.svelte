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

  const DAYS_BY_KEY: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -7,
    ArrowDown: 7,
  };

  const first = $derived(firstWeekday(locale(), navigator.languages));
  const isLast = $derived(month >= lastMonth);

  /** To the nearest day in the arrow's direction that can be chosen. */
  function followArrow(event: KeyboardEvent & { currentTarget: Element }): void {
    const step = DAYS_BY_KEY[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const days = [...event.currentTarget.querySelectorAll('td')];
    const from = days.findIndex((day) => day.contains(document.activeElement));
    for (let at = from + step; at in days; at += step) {
      const button = days[at].querySelector<HTMLElement>('button:enabled');
      if (button) return button.focus();
    }
  }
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
  <!-- The keys come from the days' buttons. -->
  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <tbody onkeydown={followArrow}>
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
