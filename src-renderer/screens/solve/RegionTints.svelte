<!-- @component While regions are drawn, each has a tint, and its number in every cell. -->
<script lang="ts">
  import { digitAt } from '../../../src-shared/puzzle/grid.ts';
  import type { Layout } from '../../../src-shared/puzzle/layout.ts';

  const { layout }: { layout: Layout } = $props();

  /** The golden angle, so that no two of 16 hues are close to their neighbours in number. */
  const HUE_STEP = 137.5;
</script>

<svg class="overlay" viewBox="0 0 {layout.size * 100} {layout.size * 100}" aria-hidden="true">
  {#each layout.cells as cell (cell)}
    {const region = $derived(digitAt(layout.rules.regions ?? '', cell))}
    {#if region}
      <g transform="translate({layout.columnOf(cell) * 100} {layout.rowOf(cell) * 100})">
        <rect width="100" height="100" fill="oklch(0.7 0.15 {region * HUE_STEP} / 0.22)" />
        <text x="91" y="91">{region}</text>
      </g>
    {/if}
  {/each}
</svg>

<style>
  text {
    fill: var(--soft-ink);
    font-size: 22px;
    text-anchor: end;
  }
</style>
