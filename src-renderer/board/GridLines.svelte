<script lang="ts">
  import {
    diagonalsOf,
    gridLinesOf,
    outlinesOf,
    windowCellsOf,
  } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { cornersPath, extraHousesPath, linesPath } from './geometry.ts';

  const { layout }: { layout: Layout } = $props();

  const { thin, thick } = $derived(gridLinesOf(layout));
  const windows = $derived(outlinesOf(layout, windowCellsOf(layout), 0));
</script>

<svg class="overlay" viewBox="0 0 {layout.size} {layout.size}" aria-hidden="true">
  <path class="shade" d={extraHousesPath(layout)} />
  <path class="diagonal" d={linesPath(diagonalsOf(layout))} />
  <path class="thin" d={linesPath(thin)} />
  <path class="windows" d={cornersPath(windows, true)} />
  <path class="thick" d={linesPath(thick)} />
</svg>

<style>
  path {
    shape-rendering: crispEdges;
    vector-effect: non-scaling-stroke;
  }

  /* Over the cells rather than in them, so that it shows through every highlight. */
  .shade {
    fill: var(--ink);
    fill-opacity: 0.09;
  }

  :global([data-high-contrast='true']) .shade {
    fill-opacity: 0.18;
  }

  .diagonal {
    opacity: 0.22;
    shape-rendering: auto;
    stroke: var(--ink);
  }

  .thin {
    stroke: var(--rule);
  }

  .windows {
    fill: none;
    stroke: var(--soft-ink);
    stroke-dasharray: 2 2;
    stroke-width: 2;
  }

  .thick {
    stroke: light-dark(var(--ink), var(--soft-ink));
    stroke-linecap: square;
    stroke-width: 2;
  }
</style>
