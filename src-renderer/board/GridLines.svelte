<script lang="ts">
  import { diagonalsOf, gridLinesOf } from '../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { extraHousesPath, linesPath } from './geometry.ts';

  const { layout }: { layout: Layout } = $props();

  const { thin, thick } = $derived(gridLinesOf(layout));
</script>

<svg viewBox="0 0 {layout.size} {layout.size}" aria-hidden="true">
  <path class="shade" d={extraHousesPath(layout)} />
  <path class="diagonal" d={linesPath(diagonalsOf(layout))} />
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

  .thick {
    stroke: light-dark(var(--ink), var(--soft-ink));
    stroke-linecap: square;
    stroke-width: 2;
  }
</style>
