<!-- @component Levels against algorithms for one measure, then every measure for the puzzles shown. -->
<script lang="ts">
  import { MEASURES, type Measure, type Summary } from '../../../../src-shared/lab/compare.ts';
  import { outcomeText } from '../../../../src-shared/lab/figure.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import FigureCell from './FigureCell.svelte';
  import {
    levelsIn,
    scopeOfLevel,
    summariesOf,
    type AlgorithmSummary,
    type Results,
  } from './results.ts';

  interface Props {
    results: Results;
    summaries: readonly AlgorithmSummary[];
    /** What the summaries are of. */
    scopeName: string;
    measure: Measure;
    isRunning: boolean;
  }

  const { results, summaries, scopeName, measure, isRunning }: Props = $props();

  const levels = $derived(levelsIn(results.entries));
  const byLevel = $derived(levels.map((level) => summariesOf(results, scopeOfLevel(level))));

  /** A run that has not ended counts as cancelled only once it never will. */
  const outcomesOf = (summary: Summary): string =>
    outcomeText(isRunning ? { ...summary, cancelled: 0 } : summary) || t('compare.waiting');
</script>

{#if levels.length > 1}
  {const title = $derived(t('compare.byLevel', { measure: t(`compare.measure.${measure}`) }))}
  <table aria-label={title}>
    <thead>
      <tr>
        <th>{title}</th>
        {#each levels as level (level)}<th class="number">{t(`level.${level}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each summaries as { name }, row (row)}
        <tr>
          <th scope="row">{name}</th>
          {#each byLevel as column, index (index)}<FigureCell
              summary={column[row]}
              {measure}
            />{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<table aria-label={t('compare.table')}>
  <thead>
    <tr>
      <th>{levels.length > 1 ? scopeName : t('lab.algorithm')}</th>
      <th>{t('compare.runsColumn')}</th>
      {#each MEASURES as each (each)}<th class="number">{t(`compare.measure.${each}`)}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each summaries as summary, row (row)}
      <tr>
        <th scope="row">{summary.name}</th>
        <td class="outcomes">{outcomesOf(summary)}</td>
        {#each MEASURES as each (each)}<FigureCell {summary} measure={each} />{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.88rem;
    line-height: 1.25;
  }

  table :global(:is(th, td)) {
    padding: clamp(0.15rem, 1.5vh - 0.55rem, 0.4rem) 0.4rem;
  }

  table th:first-child {
    padding-left: 0;
    white-space: nowrap;
  }

  tbody th {
    font-weight: 500;
  }

  @container (width < 40rem) {
    table th:first-child {
      white-space: normal;
    }

    .outcomes {
      min-width: 6em;
    }
  }

  /* Five columns of large text would break their words. */
  @container (width < 30rem) {
    table {
      font-size: calc(0.92rem / var(--text-scale));
    }

    table :is(th, td) {
      hyphens: auto;
    }
  }

  table :global(.number) {
    text-align: right;
  }
</style>
