<!-- @component A Killer's dashed cages and their sums. A sum of 0 is one still to be typed. -->
<script lang="ts">
  import { cageLinesOf, SUM_SIZE, sumPlaceOf } from '../../src-shared/puzzle/cage-geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Cage } from '../../src-shared/puzzle/rules.ts';
  import type { CellView } from './cell-view.ts';
  import { CELL, cornersPath } from './geometry.ts';

  interface Props {
    layout: Layout;
    cells: readonly CellView[];
    selected?: readonly Cage[];
  }

  const { layout, cells, selected = [] }: Props = $props();

  const side = $derived(layout.size * CELL);
</script>

<svg class="overlay" viewBox="0 0 {side} {side}" aria-hidden="true" style:--sum-size={SUM_SIZE}>
  {#each layout.rules.cages ?? [] as cage, index (index)}
    {const { x, y } = $derived(sumPlaceOf(layout, cage))}
    {const path = $derived(cornersPath(cageLinesOf(layout, cage)))}
    {const unmet = $derived(cage.cells.some((cell) => cells[cell].badSum))}
    <g class={['cage', { unmet, selected: selected.includes(cage) }]}>
      <path transform="scale({CELL})" d={path} />
      <text x={x * CELL} y={y * CELL}>{cage.sum || '?'}</text>
    </g>
  {/each}
</svg>

<style>
  path {
    --dash: round(max(3px, var(--cell) * 0.055), 1px);

    fill: none;
    stroke: var(--soft-ink);
    stroke-dasharray: var(--dash) calc(var(--dash) - 1px);
    shape-rendering: crispEdges;
    vector-effect: non-scaling-stroke;
  }

  /* On small cells a sum outgrows its gap in the dashes, so it has a rim to cover them. */
  svg {
    --grown: max(0, 8px / var(--cell) - var(--sum-size));
    font-size: calc((var(--sum-size) + var(--grown)) * 100px);
  }

  text {
    translate: 0 calc(var(--grown) * 30px);
    fill: var(--ink);
    stroke: var(--card);
    stroke-width: min(var(--grown) * 200px, 5px);
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 600;
  }

  .selected path {
    stroke: var(--pen);
    stroke-width: 2;
  }

  .selected text {
    fill: var(--pen);
    font-weight: 800;
  }

  /* An unbroken line says "wrong" without colour. */
  .unmet path {
    stroke: var(--wrong);
    stroke-dasharray: none;
    stroke-width: 2;
  }

  .unmet text {
    fill: var(--wrong);
    font-weight: 800;
  }
</style>
