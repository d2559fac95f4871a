<script lang="ts">
  import {
    MEASURES,
    outcomeText,
    type Measure,
    type Summary,
  } from '../../../src-shared/lab/compare.ts';
  import { ALGORITHM_NAMES } from '../../../src-shared/lab/ids.ts';
  import { overall } from '../../../src-shared/lab/overall.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { toast } from '../../ui/toasts.svelte.ts';
  import { grouped, inWords, measured } from './figures.ts';
  import LogChart from './LogChart.svelte';
  import {
    hasFigures,
    isPartial,
    scopesOf,
    summariesOf,
    tableOf,
    type Results,
  } from './results.ts';

  const { results, isRunning }: { results: Results; isRunning: boolean } = $props();

  const HEADINGS = { nodes: 'Nodes', backtracks: 'Backtracks', ms: 'Time (ms)' };
  const MEASURE_OPTIONS = MEASURES.map((value) => ({ value, label: HEADINGS[value] }));

  let measure = $state<Measure>('nodes');
  const { entries, refused } = $derived(results);
  const scopes = $derived(scopesOf(entries));
  let scope = $derived(scopes[0]);
  const summaries = $derived(summariesOf(results, scope));
  const total = $derived(overall(results.rows));
  const ended = $derived(total.runs - total.cancelled);

  /** A run that has not ended counts as cancelled only once it never will. */
  const outcomesOf = (summary: Summary): string =>
    outcomeText(isRunning ? { ...summary, cancelled: 0 } : summary) || 'Waiting';

  async function exportCsv(): Promise<void> {
    const name = await call('lab.saveCsv', tableOf(results));
    if (name) toast(`Saved ${name}.`);
  }
</script>

<div class="results stack">
  <div class="cluster">
    <select aria-label="Puzzles shown" bind:value={scope}>
      {#each scopes as each (each)}<option value={each}>{each.name}</option>{/each}
    </select>
    <Segmented label="Chart" options={MEASURE_OPTIONS} bind:value={measure} />
    <button class="compact" disabled={isRunning} onclick={exportCsv}>Export CSV…</button>
  </div>

  <div class="notes progress">
    <p role="status" aria-busy={isRunning}>
      {isRunning ? 'Running' : total.cancelled > 0 ? 'Cancelled' : 'Finished'}:
      {grouped(ended)} of {counted(total.runs, 'run')}.
      {#if refused.length > 0}
        Left out {counted(refused.length, 'puzzle')} whose clues repeat, starting with
        {refused[0].name}.
      {/if}
    </p>
    {#if isRunning}<progress aria-label="Runs ended" max={total.runs} value={ended}></progress>{/if}
  </div>

  <LogChart {summaries} {measure} name={HEADINGS[measure]} />

  <table aria-label="Mean ± standard deviation">
    <thead>
      <tr>
        <th>Algorithm</th>
        <th>Runs</th>
        {#each MEASURES as each (each)}<th class="number">{HEADINGS[each]}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each summaries as summary (summary.algorithm)}
        <tr>
          <th scope="row">{ALGORITHM_NAMES[summary.algorithm]}{isPartial(summary) ? ' †' : ''}</th>
          <td>{outcomesOf(summary)}</td>
          {#each MEASURES as each (each)}
            <td class="number">
              {#if !hasFigures(summary)}
                –
              {:else if summary.lowerBound}
                ≥&nbsp;{measured(summary[each].mean)}
              {:else}
                {measured(summary[each].mean)}
                <span class="soft">±&nbsp;{measured(summary[each].sd)}</span>
              {/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>

  <p class="notes soft">
    Mean ± standard deviation, in {results.order} order, with a budget of
    {inWords(results.budget)} nodes.
    {#if summaries.some(isPartial)}† Runs that spent their budget are left out of the figures.{/if}
    {#if summaries.some((summary) => summary.lowerBound && hasFigures(summary))}
      ≥ No run finished, so this is only the work done before the cut.
    {/if}
  </p>
</div>

<style>
  .results {
    min-height: 100%;
    container-type: inline-size;
    gap: clamp(0.5rem, 3vh - 0.8rem, 1.2rem);
  }

  select {
    flex: 1 1 8rem;
    text-overflow: ellipsis;
  }

  table {
    font-size: 0.88rem;
    line-height: 1.25;
  }

  th,
  td {
    padding: clamp(0.15rem, 1.5vh - 0.5rem, 0.5rem) 0.4rem;
  }

  th:first-child {
    padding-left: 0;
    font-weight: 500;
    white-space: nowrap;
  }

  @container (width < 28rem) {
    th:first-child {
      white-space: normal;
    }
  }

  .number {
    text-align: right;
  }

  .notes {
    font-size: 0.82rem;
    line-height: 1.35;
  }

  .progress {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }

  progress {
    flex: 1 0 6rem;
  }
</style>
