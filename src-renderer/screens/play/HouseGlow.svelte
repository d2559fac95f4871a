<!-- @component A row, column or box glows for a moment when it is finished. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { GridString } from '../../../src-shared/puzzle/grid.ts';
  import type { House, Layout } from '../../../src-shared/puzzle/layout.ts';
  import { CELL, housePath } from '../../board/geometry.ts';
  import { finishedHouses } from './finished-houses.ts';

  const { layout, digits }: { layout: Layout; digits: GridString } = $props();

  let last = untrack(() => digits);
  let houses = $state.raw<readonly House[]>([]);

  $effect.pre(() => {
    if (digits === last) return;
    houses = finishedHouses(layout, last, digits);
    last = digits;
  });
</script>

{#if houses.length > 0}
  {#key houses}
    <svg class="overlay" viewBox="0 0 {layout.size * CELL} {layout.size * CELL}" aria-hidden="true">
      {#each houses as house (house)}<path
          class="finished"
          d={housePath(layout, house, 2)}
        />{/each}
    </svg>
  {/key}
{/if}

<style>
  svg {
    opacity: 0;
    animation: glow 0.9s ease-out;
  }

  path {
    fill: var(--pen);
    fill-opacity: 0.14;
    stroke: var(--pen);
    stroke-width: 4;
  }

  @keyframes glow {
    20% {
      opacity: 1;
    }
  }
</style>
