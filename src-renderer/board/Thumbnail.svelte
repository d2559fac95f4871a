<!-- @component A small picture of a grid. It fills its parent's width. -->
<script lang="ts">
  import { gridLinesOf, type Segment } from '../../src-shared/puzzle/geometry.ts';
  import type { GridString } from '../../src-shared/puzzle/grid.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { linesPath } from './geometry.ts';

  interface Props {
    layout: Layout;
    givens: GridString;
    /** The player's digits. */
    digits?: GridString;
    label: string;
  }

  const { layout, givens, digits = givens, label }: Props = $props();

  const { size } = $derived(layout);

  /** The border has round corners, and is drawn apart. */
  const isInner = ([from, to]: Segment): boolean => (from.x === to.x ? from.x : from.y) % size > 0;

  // Squares rather than digits: they read at any size, and give nothing away of a paused game.
  const squares = (isShown: (cell: number) => boolean): string =>
    layout.cells
      .filter(isShown)
      .map((cell) => `M${layout.columnOf(cell) + 0.2} ${layout.rowOf(cell) + 0.2}h.6v.6h-.6z`)
      .join('');
</script>

<svg viewBox="-0.1 -0.1 {size + 0.2} {size + 0.2}" role="img" aria-label={label}>
  <rect width={size} height={size} rx="0.25" />
  <path class="lines" d={linesPath(gridLinesOf(layout).thick.filter(isInner))} />
  <path class="given" d={squares((cell) => givens[cell] !== '.')} />
  <path class="pen" d={squares((cell) => givens[cell] === '.' && digits[cell] !== '.')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }

  rect,
  .lines {
    fill: var(--card);
    stroke: var(--soft-ink);
    stroke-width: 0.07;
  }

  .given {
    fill: var(--ink);
    opacity: 0.8;
  }

  .pen {
    fill: var(--selected);
    stroke: var(--pen);
    stroke-width: 0.14;
  }
</style>
