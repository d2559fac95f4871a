<script lang="ts">
  import type { Marks } from '../../src-shared/grid/marks.ts';
  import { candidatePlace, cellCorner, houseBox, linkPath } from './geometry.ts';

  const { marks }: { marks: Marks } = $props();
  const arrowhead = $props.id();
</script>

<svg viewBox="0 0 900 900" aria-hidden="true">
  <marker id={arrowhead} viewBox="0 0 6 6" refX="4.5" refY="3" markerWidth="4.5" orient="auto">
    <path class="arrowhead" d="M0 0 6 3 0 6z" />
  </marker>
  {#each marks.houses ?? [] as { house, tone }, index (index)}
    <rect class="house {tone}" rx="7" {...houseBox(house, tone === 'off' ? 7 : 3)} />
  {/each}
  {#each marks.cells ?? [] as { cell, tone }, index (index)}
    {const { x, y } = $derived(cellCorner(cell))}
    <rect class="cell {tone}" x={x + 4} y={y + 4} width="92" height="92" rx="4" />
  {/each}
  {#each marks.links ?? [] as { from, to, strong }, index (index)}
    <path class={['link', { strong }]} d={linkPath(from, to)} marker-end="url(#{arrowhead})" />
  {/each}
  {#each marks.candidates ?? [] as { cell, digit, tone }, index (index)}
    {const { x, y } = $derived(candidatePlace(cell, digit))}
    <g class="candidate {tone}" transform="translate({x} {y})">
      {#if tone === 'off'}
        <rect class="badge" x="-12.5" y="-12.5" width="25" height="25" rx="3" />
      {:else if tone === 'extra'}
        <path class="badge" d="M0-17 16 0 0 17-16 0z" />
      {:else}
        <circle class="badge" r="14" />
      {/if}
      {#if tone === 'place'}<circle class="ring" r="17.5" />{/if}
      <text>{digit}</text>
      {#if tone === 'remove'}<path class="ring" d="M-12 12 12-12" />{/if}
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

  .focus,
  .off {
    color: var(--hint-ink);
  }

  .on {
    color: var(--pen);
  }

  .extra {
    color: var(--extra);
  }

  .place {
    color: var(--right);
  }

  .remove {
    color: var(--wrong);
  }

  .house {
    fill: currentcolor;
    fill-opacity: 0.06;
    stroke: currentcolor;
    stroke-width: 3.5;
  }

  .cell,
  .ring {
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

  .badge {
    fill: currentcolor;
  }

  text {
    fill: var(--on-pen);
    font-size: 21px;
    font-weight: 700;
    dominant-baseline: central;
    text-anchor: middle;
  }

  .remove .badge {
    fill: var(--wrong-fill);
    stroke: currentcolor;
    stroke-width: 1.5;
  }

  .remove text {
    fill: currentcolor;
  }
</style>
