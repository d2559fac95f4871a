<!-- @component One line round all the selected cells. -->
<script lang="ts">
  import { outlinesOf } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { cornersPath } from './geometry.ts';
  import type { Selection } from './selection.ts';

  const { layout, selection }: { layout: Layout; selection: Selection } = $props();

  /** In cells. */
  const INSET = 0.015;

  const path = $derived(cornersPath(outlinesOf(layout, selection, INSET), true));
</script>

<svg class="overlay" viewBox="0 0 {layout.size} {layout.size}" aria-hidden="true">
  <path class="selection" d={path} />
</svg>

<style>
  path {
    fill: none;
    stroke: var(--pen);
    stroke-width: round(max(2px, var(--cell) * 0.04), 1px);
    shape-rendering: crispEdges;
    vector-effect: non-scaling-stroke;
  }
</style>
