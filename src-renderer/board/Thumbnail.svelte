<!-- @component A small picture of a grid. It fills its parent's width. -->
<script lang="ts">
  import { cageLinesOf } from '../../src-shared/puzzle/cage-geometry.ts';
  import { gridLinesOf } from '../../src-shared/puzzle/geometry.ts';
  import type { GridString } from '../../src-shared/puzzle/grid.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { CELL, cellMiddle, cornersPath, extraHousesPath, linesPath } from './geometry.ts';

  interface Props {
    layout: Layout;
    /** With none, the picture shows only the kind of puzzle. */
    givens?: GridString;
    /** The player's digits. */
    digits?: GridString;
    /** Squares in place of the digits, to give nothing away of a game whose clock is stopped. */
    covered?: boolean;
    label: string;
  }

  const { layout, givens = '', digits = givens, covered = false, label }: Props = $props();

  const side = $derived(layout.size * CELL);
  const { thin, thick } = $derived(gridLinesOf(layout));
  const cages = $derived(layout.rules.cages?.flatMap((cage) => cageLinesOf(layout, cage)) ?? []);

  const isFilled = (grid: GridString, cell: number): boolean => (grid[cell] ?? '.') !== '.';
  const clues = $derived(layout.cells.filter((cell) => isFilled(givens, cell)));
  const answers = $derived(
    layout.cells.filter((cell) => isFilled(digits, cell) && !isFilled(givens, cell)),
  );
</script>

<!-- One element for all the digits of a layer, since a list shows many pictures at once. -->
{#snippet layer(style: 'given' | 'pen', cells: number[], grid: GridString)}
  {const middles = $derived(cells.map((cell) => cellMiddle(layout, cell)))}
  {#if covered}
    <path class={style} d={middles.map(({ x, y }) => `M${x - 22} ${y - 22}h44v44h-44z`).join('')} />
  {:else if cells.length > 0}
    <text
      class={style}
      aria-hidden="true"
      x={middles.map(({ x }) => x).join(' ')}
      y={middles.map(({ y }) => y).join(' ')}
    >
      {cells.map((cell) => grid[cell]).join('')}
    </text>
  {/if}
{/snippet}

<svg viewBox="0 0 {side} {side}" role="img" aria-label={label}>
  <rect width={side} height={side} />
  <g transform="scale({CELL})">
    <path class="shade" d={extraHousesPath(layout)} />
    <path class="thin" d={linesPath(thin)} />
    <path class="cages" d={cornersPath(cages)} />
    <path class="thick" d={linesPath(thick)} />
  </g>
  {@render layer('given', clues, givens)}
  {@render layer('pen', answers, digits)}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  rect {
    fill: var(--card);
  }

  g path {
    fill: none;
    shape-rendering: crispEdges;
    vector-effect: non-scaling-stroke;
  }

  g .shade {
    fill: var(--selected);
  }

  .thin {
    opacity: 0.7;
    stroke: var(--rule);
  }

  g .cages {
    shape-rendering: auto;
    stroke: var(--soft-ink);
    stroke-dasharray: 1.5 1.5;
    stroke-width: 0.6;
  }

  .thick {
    stroke: light-dark(var(--ink), var(--soft-ink));
    stroke-linecap: square;
  }

  text {
    font-size: 80px;
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
    user-select: none;
  }

  .given {
    fill: var(--ink);
  }

  .pen {
    fill: var(--pen);
  }
</style>
