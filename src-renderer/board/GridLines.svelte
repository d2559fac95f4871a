<script lang="ts">
  import { gridLinesOf } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { linesPath } from './geometry.ts';

  const { layout }: { layout: Layout } = $props();

  const { thin, thick } = $derived(gridLinesOf(layout));
</script>

<svg viewBox="0 0 {layout.size} {layout.size}" aria-hidden="true">
  <path class="thin" d={linesPath(thin)} />
  <path class="thick" d={linesPath(thick)} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    overflow: visible;
    pointer-events: none;
  }

  path {
    shape-rendering: crispEdges;
    vector-effect: non-scaling-stroke;
  }

  .thin {
    stroke: var(--rule);
  }

  .thick {
    stroke: light-dark(var(--ink), var(--soft-ink));
    stroke-linecap: square;
    stroke-width: 2;
  }
</style>
