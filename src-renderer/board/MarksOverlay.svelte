<script lang="ts">
  import type { Cell } from '../../src-shared/puzzle/cells.ts';
  import { noteScale } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import CandidateMark from './CandidateMark.svelte';
  import type { CellView } from './cell-view.ts';
  import {
    candidatePlace,
    CELL,
    cellCorner,
    cellMiddle,
    hatchPath,
    housePath,
    linkPath,
  } from './geometry.ts';
  import GroupMarks from './GroupMarks.svelte';
  import { TONE_COLOURS } from './tone-colour.ts';

  interface Props {
    layout: Layout;
    /** A card that takes its marks back as it closes leaves none for one last update. */
    marks?: Marks;
    cells: readonly CellView[];
  }

  const { layout, marks = {}, cells }: Props = $props();
  const arrowhead = $props.id();

  const side = $derived(layout.size * CELL);
  const hatching = $derived(marks.hatching?.filter(({ to }) => !cells[to].digit) ?? []);

  /** A cage's sum must stay clear of it. */
  const aloneScale = $derived(layout.rules.cages ? 1.5 : 2);

  /** Too small to read, so a digit that goes in is drawn over them, unless links lead to it. */
  const hasTinyNotes = $derived(layout.size > 9);

  /** With no notes around it, a digit that goes in is drawn large. */
  function isBare(cell: Cell): boolean {
    const { candidates, corner, centre } = cells[cell];
    return candidates === undefined ? !corner && !centre : !candidates;
  }
</script>

{#snippet linksAndCandidates({ links = [], candidates = [] }: Marks)}
  {#each links as { from, to, strong }, index (index)}
    <path
      class={['link', { strong }]}
      d={linkPath(layout, from, to)}
      marker-end="url(#{arrowhead})"
    />
  {/each}
  {#each candidates as { cell, digit, tone }, index (index)}
    {const alone = $derived(
      tone === 'place' && (isBare(cell) || (hasTinyNotes && links.length === 0)),
    )}
    {const { x, y } = $derived(
      alone ? cellMiddle(layout, cell) : candidatePlace(layout, cell, digit),
    )}
    <g transform="translate({x} {y}) scale({alone ? aloneScale : noteScale(layout)})">
      <CandidateMark {digit} {tone} />
    </g>
  {/each}
{/snippet}

<svg class="overlay" viewBox="0 0 {side} {side}" aria-hidden="true">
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
  {#if marks.groups}<GroupMarks {layout} {marks} />{/if}
  <g class="hatching">
    {#each hatching as { from, to }, index (index)}
      <path d={hatchPath(layout, from, to)} />
    {/each}
  </g>
  {#each new Set(hatching.map(({ to }) => to).filter(isBare)) as cell (cell)}
    {const { x, y } = $derived(cellMiddle(layout, cell))}
    <path class="blocked" d="M{x - 11} {y - 11}l22 22m0-22l-22 22" />
  {/each}
  {#if marks.faded}<g class="faded">{@render linksAndCandidates(marks.faded)}</g>{/if}
  {@render linksAndCandidates(marks)}
</svg>

<style>
  svg {
    fill: none;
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

  /* The group is faded as one, so that lines that overlap are no darker. */
  .hatching {
    stroke: var(--pen);
    stroke-linecap: round;
    stroke-width: 7;
    opacity: 0.3;
  }

  .blocked {
    stroke: var(--pen);
    stroke-linecap: round;
    stroke-width: 4;
  }

  .faded {
    opacity: 0.35;
  }

  /* The note itself shows through. */
  .faded :global(text) {
    display: none;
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
