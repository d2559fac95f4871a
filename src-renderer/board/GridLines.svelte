<script lang="ts">
  const lines = (...places: number[]): string =>
    places.map((at) => `M${at} 0V9M0 ${at}H9`).join('');
</script>

<svg viewBox="0 0 9 9" aria-hidden="true">
  <path class="thin" d={lines(1, 2, 4, 5, 7, 8)} />
  <path class="thick" d={lines(0, 3, 6, 9)} />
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
