<!-- @component Shades the cages whose combinations or sum the panel shows. -->
<script lang="ts">
  import { cagesHolding } from '../../../src-shared/puzzle/cages.ts';
  import type { Cell } from '../../../src-shared/puzzle/cells.ts';
  import { outlinesOf } from '../../../src-shared/puzzle/geometry.ts';
  import type { Layout } from '../../../src-shared/puzzle/layout.ts';
  import { cornersPath } from '../../board/geometry.ts';

  const { layout, selection }: { layout: Layout; selection: readonly Cell[] } = $props();

  /** Just inside the dashes, in cells. */
  const INSET = 0.1;

  const outlines = $derived(
    cagesHolding(layout.rules, selection).flatMap(({ cells }) => outlinesOf(layout, cells, INSET)),
  );
</script>

<svg viewBox="0 0 {layout.size} {layout.size}" aria-hidden="true">
  <path d={cornersPath(outlines)} />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }

  path {
    fill: var(--pen);
    fill-opacity: 0.14;
    fill-rule: evenodd;
  }
</style>
