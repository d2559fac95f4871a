<!-- @component The depth, or annealing's repeats, over a whole run. The part already played is in pen. -->
<script lang="ts">
  import type { RunSoFar } from '../../../../src-shared/lab/timeline.ts';
  import { t } from '../../../../src-shared/text/index.ts';

  interface Props {
    name: string;
    soFar: RunSoFar;
    step: number;
  }

  const { name, soFar, step }: Props = $props();

  const WIDTH = 1000;
  const HEIGHT = 100;

  const highest = $derived(Math.max(1, ...soFar.metric.highs));

  function pointsOf(values: Uint8Array): string[] {
    const { span } = soFar.metric;
    return Array.from(values, (value, index) => {
      const at = index === values.length - 1 ? soFar.steps : index * span;
      const x = (WIDTH * at) / Math.max(soFar.steps, 1);
      return `${x.toFixed(1)} ${(HEIGHT * (1 - value / highest)).toFixed(1)}`;
    });
  }

  const top = $derived(pointsOf(soFar.metric.highs).join('L'));
  const bottom = $derived(pointsOf(soFar.metric.lows).reverse().join('L'));
  const played = $derived(Math.round(1000 * Math.min(step / Math.max(soFar.steps, 1), 1)) / 10);
</script>

{#snippet drawing()}
  <svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none">
    <path class="under" d="M0 {HEIGHT}L{top}V{HEIGHT}z" /><path d="M{top}L{bottom}z" />
  </svg>
{/snippet}

<div
  class="chart"
  role="img"
  aria-label={t('lab.overTimeLabel', { name, steps: soFar.steps, highest })}
>
  <div class="ahead">{@render drawing()}</div>
  <div class="played" style:width="{played}%">{@render drawing()}</div>
  <span class="soft figures">{t('lab.overTime', { name, highest })}</span>
</div>

<style>
  .chart {
    position: relative;
    flex: 1;
    min-height: 3.4rem;
    border-bottom: 1px solid var(--rule);
    container-type: size;
  }

  .chart > div {
    position: absolute;
    inset: 1.2rem 0 0;
    padding: 2px 0;
  }

  .ahead {
    color: color-mix(in oklab, var(--soft-ink) 60%, var(--paper));
  }

  .played {
    box-sizing: content-box;
    overflow: hidden;
    border-right: 1.5px solid;
    background: var(--paper);
    color: var(--pen);
  }

  svg {
    display: block;
    width: 100cqw;
    height: 100%;
    overflow: visible;
    /* A layer of its own, or the jagged line is painted again whenever anything near it changes. */
    will-change: transform;
  }

  path {
    fill: currentcolor;
    fill-opacity: 0.25;
    stroke: currentcolor;
    stroke-linejoin: round;
    stroke-width: 1.2;
    vector-effect: non-scaling-stroke;
  }

  .under {
    fill-opacity: 0.1;
    stroke: none;
  }

  span {
    position: absolute;
    font-size: 0.8rem;
    white-space: nowrap;
  }
</style>
