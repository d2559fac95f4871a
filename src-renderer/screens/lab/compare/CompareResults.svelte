<script lang="ts">
  import { MEASURES, type Measure } from '../../../../src-shared/lab/compare.ts';
  import { overall } from '../../../../src-shared/lab/overall.ts';
  import { paragraph, t } from '../../../../src-shared/text/index.ts';
  import { call } from '../../../services/api.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import { toast } from '../../../ui/toasts.svelte.ts';
  import BarChart from '../chart/BarChart.svelte';
  import { saveChart } from '../chart/save-chart.ts';
  import { inWords } from '../figures.ts';
  import { heuristicsNote } from '../names.ts';
  import { comparisonChart } from './comparison-chart.ts';
  import { scopesOf, summariesOf, tableOf, type Results } from './results.ts';
  import ResultTables from './ResultTables.svelte';

  const { results, isRunning }: { results: Results; isRunning: boolean } = $props();

  const measures = $derived(
    MEASURES.map((value) => ({ value, label: t(`compare.measure.${value}`) })),
  );

  let measure = $state<Measure>('nodes');
  const { algorithms, heuristics, entries, refused, order, budget, runs } = $derived(results);
  const scopes = $derived(scopesOf(entries));
  let scope = $derived(scopes[0]);
  const summaries = $derived(summariesOf(results, scope));
  const chart = $derived(comparisonChart(summaries, measure));
  const total = $derived(overall(results.rows));
  const ended = $derived(total.runs - total.cancelled);
  const stage = $derived(isRunning ? 'running' : total.cancelled > 0 ? 'cancelled' : 'finished');

  const notes = $derived([
    t('compare.method', { order, budget: inWords(budget) }),
    ...heuristicsNote(algorithms.map((algorithm) => ({ algorithm, heuristics }))),
    ...(total.cutOff > 0 ? [t('compare.atLeast')] : []),
  ]);

  async function exportCsv(): Promise<void> {
    const name = await call('lab.saveCsv', await tableOf(results));
    if (name) toast(t('lab.saved', { name }));
  }

  function save(): Promise<void> {
    const title = t('compare.chartTitle', {
      measure: t(`compare.measure.${measure}`),
      puzzles: scope.name,
    });
    return saveChart({ chart, title, notes });
  }
</script>

<div class="results stack">
  <div class="cluster">
    <select aria-label={t('compare.scope')} bind:value={scope}>
      {#each scopes as each (each)}<option value={each}>{each.name}</option>{/each}
    </select>
    <Segmented label={t('compare.chart')} options={measures} bind:value={measure} />
  </div>

  <div class="notes progress">
    <p role="status" aria-busy={isRunning}>
      {paragraph([
        t('compare.progress', { state: stage, ended, count: total.runs }),
        refused.length > 0 &&
          t('compare.leftOut', { count: refused.length, first: refused[0].name }),
      ])}
    </p>
    {#if isRunning}<progress aria-label={t('compare.runsEnded')} max={total.runs} value={ended}
      ></progress>{:else}
      <button class="compact" onclick={save}>{t('lab.saveChart')}</button>
      <button class="compact" onclick={exportCsv}>
        {t('compare.exportCsv')}
      </button>
    {/if}
  </div>

  <div class="chart" style:--bars={summaries.length}><BarChart {chart} /></div>
  <p class="notes soft">
    {paragraph(order === 'reading' && runs > 1 ? [...notes, t('compare.sameRuns')] : notes)}
  </p>
  <ResultTables {results} {summaries} scopeName={scope.name} {measure} {isRunning} />
</div>

<style>
  .results {
    container-type: inline-size;
    gap: clamp(0.5rem, 3vh - 0.9rem, 1rem);
  }

  select {
    flex: 1 1 8rem;
    text-overflow: ellipsis;
  }

  .chart {
    height: calc(var(--bars) * clamp(1.2rem, 3.2vh, 2.4rem) + 1.3rem);
  }

  .notes {
    font-size: 0.82rem;
    line-height: 1.35;
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.1rem;
  }

  .progress p {
    flex: 1 1 auto;
  }

  progress {
    flex: 1 0 6rem;
  }
</style>
