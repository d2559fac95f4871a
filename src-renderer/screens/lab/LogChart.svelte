<!-- @component A bar for each algorithm's mean on a logarithmic scale, with a whisker for one standard deviation. -->
<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import type { Measure } from '../../../src-shared/lab/compare.ts';
  import { ALGORITHM_NAMES } from '../../../src-shared/lab/ids.ts';
  import { compact, measured } from './figures.ts';
  import { hasFigures, isPartial, type AlgorithmSummary } from './results.ts';

  interface Props {
    summaries: readonly AlgorithmSummary[];
    measure: Measure;
    name: string;
  }

  const { summaries, measure, name }: Props = $props();

  const least = $derived(measure === 'ms' ? 0.001 : 1);
  const most = $derived(Math.max(...summaries.map(({ [measure]: { mean, sd } }) => mean + sd)));
  const decades = $derived(Math.max(1, Math.ceil(Math.log10(most / least))));
  const ticks = $derived(Array.from({ length: decades + 1 }, (_, power) => least * 10 ** power));
  const scale = $derived(scaleLog([least, ticks[decades]], [0, 100]));
  const share = (value: number): number => scale(Math.max(value, least));
</script>

<div
  class="chart"
  style:--bars={summaries.length}
  role="img"
  aria-label="{name} on a logarithmic scale; the table has the figures"
>
  {#each summaries as summary (summary.algorithm)}
    {const { mean, sd } = $derived(summary[measure])}
    <span class="name">{ALGORITHM_NAMES[summary.algorithm]}</span>
    <div class="track" style:--decades={decades}>
      {#if hasFigures(summary)}
        <div class={['bar', { open: summary.lowerBound }]} style:width="{share(mean)}%"></div>
        {#if sd > 0 && !summary.lowerBound}
          <div
            class={['whisker', { oneSided: mean - sd < least }]}
            style:left="{share(mean - sd < least ? mean : mean - sd)}%"
            style:right="{100 - share(mean + sd)}%"
          ></div>
        {/if}
      {/if}
    </div>
    <span class="value figures">
      {#if hasFigures(summary)}
        {summary.lowerBound ? '≥ ' : ''}{measured(mean)}{isPartial(summary) ? ' †' : ''}
      {/if}
    </span>
  {/each}
  <span class="axis soft">Log scale</span>
  <div class="axis ticks soft figures">
    {#each ticks as tick (tick)}<span style:left="{share(tick)}%">{compact(tick)}</span>{/each}
  </div>
</div>

<style>
  .chart {
    display: grid;
    flex: 1;
    grid-template-columns: auto 1fr auto;
    grid-template-rows: repeat(var(--bars), minmax(1.2rem, 1fr)) 1.3rem;
    max-height: calc(var(--bars) * 3.2rem + 1.3rem);
    align-items: center;
    column-gap: 0.8rem;
    font-size: 0.88rem;
    line-height: 1.2;
  }

  .track {
    position: relative;
    height: 100%;
    border-left: 1px solid var(--soft-ink);
    background: linear-gradient(to left, var(--rule) 1px, transparent 1px) 0 0 /
      calc(100% / var(--decades));
  }

  .bar {
    position: absolute;
    inset-block: 20%;
    border-radius: 0 0.2rem 0.2rem 0;
    background: color-mix(in oklab, var(--pen) 62%, var(--card));
    forced-color-adjust: none;
  }

  /* Hatched: the true bar is longer than this. */
  .open {
    background: repeating-linear-gradient(135deg, var(--pen) 0 2px, var(--like) 2px 6px);
  }

  .whisker {
    position: absolute;
    inset-block: 34%;
    border-inline: 1px solid var(--ink);
    background: linear-gradient(var(--ink) 0 0) center / 100% 1px no-repeat;
  }

  /* A logarithmic scale has no place for what lies below zero. */
  .oneSided {
    border-left: 0;
  }

  .value {
    min-width: 3rem;
    text-align: right;
  }

  .axis {
    align-self: start;
    padding-top: 0.2rem;
    font-size: 0.78rem;
  }

  .ticks {
    position: relative;
  }

  .ticks span {
    position: absolute;
    translate: -50%;
  }
</style>
