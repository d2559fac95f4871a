<script lang="ts">
  import { medianOf, type LevelSummary } from '../../../src-shared/history/summary.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { clockText } from '../../../src-shared/text/wording.ts';
  import { dayText } from '../../services/dates.ts';
  import { levelAndKindText } from '../../services/game-names.ts';
  import { timeTicks } from './time-axis.ts';

  const { summary, kind }: { summary: LevelSummary; kind: string } = $props();

  /** The trend at a game is the median of this many games on each side, and itself. */
  const TREND_REACH = 4;

  const name = $derived(levelAndKindText(summary.level, kind));
  const { times } = $derived(summary);
  const durations = $derived(times.map(({ elapsedMs }) => elapsedMs));
  const ticks = $derived(timeTicks(Math.max(0, ...durations)));
  // In percentages, so that the chart is drawn once and never has to measure itself.
  const x = (index: number): number =>
    times.length > 1 ? 2 + (96.5 * index) / (times.length - 1) : 50;
  const y = (milliseconds: number): number => 100 - (100 * milliseconds) / ticks[ticks.length - 1];
  const trend = $derived(
    durations.map((_, index) => {
      const near = durations.slice(Math.max(0, index - TREND_REACH), index + TREND_REACH + 1);
      return `${x(index)},${y(medianOf(near))}`;
    }),
  );
  const hasTrend = $derived(times.length > TREND_REACH + 1);
  const description = $derived(
    t('history.chart.description', {
      name,
      count: times.length,
      fastest: clockText(Math.min(...durations)),
      slowest: clockText(Math.max(...durations)),
      latest: clockText(durations[durations.length - 1]),
    }),
  );
</script>

<figure class="card stack">
  <figcaption class="cluster">
    <h2>{t('history.chart', { name })}</h2>
    {#if times.length > 0}
      <span class="key soft small"><i class="dot ranked"></i>{t('history.chart.unaided')}</span>
      <span class="key soft small"><i class="dot"></i>{t('history.chart.aided')}</span>
      {#if hasTrend}<span class="key soft small">
          <i class="line"></i>{t('history.chart.trend')}
        </span>{/if}
    {/if}
  </figcaption>

  {#if times.length === 0}
    <p class="none soft">{t('history.chart.empty')}</p>
  {:else}
    <div class="plot">
      <svg role="img" aria-label={description}>
        {#each ticks as tick (tick)}
          <line x2="100%" y1="{y(tick)}%" y2="{y(tick)}%" />
          <text x="-8" y="{y(tick)}%">{clockText(tick)}</text>
        {/each}
        {#if hasTrend}<svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <polyline points={trend.join(' ')} />
          </svg>{/if}
        {#each times as { id, day, elapsedMs, ranked }, index (id)}
          <circle
            class={{ ranked }}
            cx="{x(index)}%"
            cy="{y(elapsedMs)}%"
            r={times.length > 40 ? 2.8 : 4}
          >
            <title>
              {t('history.chart.point', { time: clockText(elapsedMs), day: dayText(day) })}
            </title>
          </circle>
        {/each}
      </svg>
    </div>
    <p class="ends soft small">
      <span>{dayText(times[0].day)}</span>
      {#if times.length > 1}<span>{dayText(times[times.length - 1].day)}</span>{/if}
    </p>
  {/if}
</figure>

<style>
  figure {
    --axis: 3.2rem;
    flex: 1.3 1 26rem;
  }

  h2 {
    margin-right: auto;
  }

  .key {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .dot {
    width: 0.65em;
    height: 0.65em;
    border: 1.5px solid var(--pen);
    border-radius: 50%;
  }

  .dot.ranked {
    background: var(--pen);
  }

  .line {
    width: 1.1em;
    border-top: 2px solid var(--ink);
  }

  .none {
    margin: auto;
    padding: 2rem 0;
  }

  .plot {
    position: relative;
    flex: 1 0 9rem;
    margin: 0.6rem 0 0 var(--axis);
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  line {
    stroke: var(--rule);
  }

  text {
    fill: var(--soft-ink);
    font-size: 0.8rem;
    text-anchor: end;
    dominant-baseline: central;
  }

  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  circle {
    fill: var(--card);
    stroke: var(--pen);
    stroke-width: 1.4;
  }

  circle.ranked {
    fill: var(--pen);
  }

  .ends {
    display: flex;
    justify-content: space-between;
    margin-left: var(--axis);
  }

  .ends :only-child {
    margin: auto;
  }
</style>
