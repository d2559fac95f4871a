<!-- @component Bars on one labelled axis. It is all SVG, so that the same drawing can be saved. -->
<script lang="ts">
  import type { Chart } from './chart.ts';

  interface Props {
    chart: Chart;
    /** A heading and lines of small print, for a chart that will be seen away from the window. */
    title?: string;
    notes?: readonly string[];
  }

  const { chart, title, notes = [] }: Props = $props();
  const hatching = $props.id();

  /** Room for `≥ 1,234,567,890`, in letter heights. It is fixed, so that the axis stays put. */
  const VALUE_ROOM = 8.4;
  const LINE = 1.5;
  const ruler = new OffscreenCanvas(1, 1).getContext('2d');

  let frame = $state<HTMLElement>();
  let [width, height] = $state([0, 0]);

  /** The text size can change only with the window's size or the screen. */
  const style = $derived(frame && width > 0 ? getComputedStyle(frame) : undefined);
  const em = $derived(width > 0 && style ? parseFloat(style.fontSize) : 0);
  const names = $derived([chart.axis, ...chart.bars.map(({ name }) => name)].join('\n'));

  function widestOf(lines: string): number {
    if (!ruler || !style) return 0;
    ruler.font = `${em}px ${style.fontFamily}`;
    return Math.max(...lines.split('\n').map((line) => ruler.measureText(line).width));
  }

  const left = $derived(widestOf(names) + em);
  const span = $derived(Math.max(0, width - left - VALUE_ROOM * em));
  const top = $derived(title ? 2 * LINE * em : 0);
  const bottom = $derived(height - (1 + notes.length * 1.2) * LINE * em);
  const row = $derived(Math.max(0, bottom - top) / chart.bars.length);
  /** Every so many ticks are labelled, where all would run into each other. */
  const tickStride = $derived(Math.ceil((chart.ticks.length * 2.6 * em) / Math.max(span, 1)));
  const xOf = (share: number): number => left + share * span;
</script>

<div bind:this={frame} bind:clientWidth={width} bind:clientHeight={height}>
  <svg {width} {height} role="img" aria-label={chart.label} class="figures">
    <pattern
      id={hatching}
      width="5"
      height="5"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect class="pale" width="5" height="5" />
      <rect class="stripe" width="1.8" height="5" />
    </pattern>
    {#if title}<text class="title" y={em}>{title}</text>{/if}
    {#each chart.ticks as { at, text }, index (index)}
      <path class={index === 0 ? 'start' : 'tick'} d="M{xOf(at)} {top}V{bottom}" />
      {#if index % tickStride === 0}
        <text class="small" x={xOf(at)} y={bottom + 0.8 * em} text-anchor="middle">{text}</text>
      {/if}
    {/each}
    <text class="small" y={bottom + 0.8 * em}>{chart.axis}</text>
    {#each chart.bars as { name, length, text, style: look, whisker }, index (index)}
      <g class={look} transform="translate(0 {top + (index + 0.5) * row})">
        <text>{name}</text>
        <rect
          class="bar"
          style:fill={look === 'open' ? `url(#${hatching})` : undefined}
          x={left}
          y={-0.3 * row}
          width={length > 0 ? Math.max(2, length * span) : 0}
          height={0.6 * row}
        />
        {#if whisker}
          {const cap = $derived(0.16 * row)}
          {const lowEnd = $derived(
            whisker.offScale ? `m5 ${-cap}l-5 ${cap}l5 ${cap}` : `m0 ${-cap}v${2 * cap}`,
          )}
          <path
            class="whisker"
            d="M{xOf(whisker.high)} {-cap}v{2 * cap}m0 {-cap}H{xOf(whisker.low)}{lowEnd}"
          />
        {/if}
        <text x={width} text-anchor="end">{text}</text>
      </g>
    {/each}
    {#each notes as note, index (index)}
      <text class="small" y={bottom + (index + 1.8) * LINE * em}>{note}</text>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    height: 100%;
    font-size: 0.88em;
  }

  svg {
    position: absolute;
    dominant-baseline: central;
    overflow: visible;
  }

  text {
    fill: var(--ink);
  }

  .title {
    font-size: 1.25em;
    font-weight: 600;
  }

  .small {
    fill: var(--soft-ink);
    font-size: 0.88em;
  }

  .tick,
  .start {
    shape-rendering: crispEdges;
    stroke: var(--rule);
  }

  .start {
    stroke: var(--soft-ink);
  }

  .bar {
    fill: light-dark(#7497dc, #637cae);
  }

  .pale {
    fill: var(--like);
  }

  .stripe {
    fill: var(--pen);
  }

  .winner :is(.bar, text) {
    fill: var(--right);
    font-weight: 700;
  }

  .whisker {
    fill: none;
    stroke: var(--ink);
  }
</style>
