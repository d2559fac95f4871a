<script lang="ts">
  import type { Cell } from '../../src-shared/puzzle/cells.ts';
  import { noteScale } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import CandidateMark from './CandidateMark.svelte';
  import type { CellView } from './cell-view.ts';
  import { candidatePlace, CELL, cellCorner, cellMiddle, housePath, linkPath } from './geometry.ts';
  import { TONE_COLOURS } from './tone-colour.ts';

  interface Props {
    layout: Layout;
    marks: Marks;
    cells: readonly CellView[];
  }

  const { layout, marks, cells }: Props = $props();
  const arrowhead = $props.id();

  const side = $derived(layout.size * CELL);

  /** With no notes around it, a digit that goes in is drawn large. */
  function isBare(cell: Cell): boolean {
    const { candidates, corner, centre } = cells[cell];
    return !candidates && !corner && !centre;
  }
</script>

<svg viewBox="0 0 {side} {side}" aria-hidden="true">
  <marker id={arrowhead} viewBox="0 0 6 6" refX="4.5" refY="3" markerWidth="4.5" orient="auto">
    <path class="arrowhead" d="M0 0 6 3 0 6z" />
  </marker>
  {#each marks.houses ?? [] as { house, tone }, index (index)}
    <path
      class="house {tone}"
      style:color={TONE_COLOURS[tone]}
      d={housePath(layout, house, tone === 'off' ? 7 : 3)}
    />
  {/each}
  {#each marks.cells ?? [] as { cell, tone }, index (index)}
    {const { x, y } = $derived(cellCorner(layout, cell))}
    <rect
      class="cell {tone}"
      style:color={TONE_COLOURS[tone]}
      x={x + 4}
      y={y + 4}
      width="92"
      height="92"
      rx="4"
    />
  {/each}
  {#each marks.links ?? [] as { from, to, strong }, index (index)}
    <path
      class={['link', { strong }]}
      d={linkPath(layout, from, to)}
      marker-end="url(#{arrowhead})"
    />
  {/each}
  {#each marks.candidates ?? [] as { cell, digit, tone }, index (index)}
    {const alone = $derived(tone === 'place' && isBare(cell))}
    {const { x, y } = $derived(
      alone ? cellMiddle(layout, cell) : candidatePlace(layout, cell, digit),
    )}
    <g transform="translate({x} {y}) scale({alone ? 2 : noteScale(layout)})">
      <CandidateMark {digit} {tone} />
    </g>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    fill: none;
    pointer-events: none;
  }

  .house {
    fill: currentcolor;
    fill-opacity: 0.06;
    stroke: currentcolor;
    stroke-width: 3.5;
  }

  .cell {
    stroke: currentcolor;
    stroke-width: 2;
  }

  .house.off,
  .cell:is(.focus, .off) {
    stroke-dasharray: 9 6;
  }

  .cell:is(.extra, .remove) {
    stroke-dasharray: 2 5;
  }

  .link {
    stroke: var(--ink);
    stroke-dasharray: 7 6;
    stroke-width: 2.6;
    opacity: 0.75;
  }

  .link.strong {
    stroke-dasharray: none;
  }

  .arrowhead {
    fill: var(--ink);
  }
</style>
