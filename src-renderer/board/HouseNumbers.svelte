<!-- @component The numbers that hints call regions, windows and a large grid's boxes by. -->
<script lang="ts">
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { isKnownByNumber } from '../../src-shared/text/places.ts';

  const { layout }: { layout: Layout } = $props();

  const houses = $derived(
    [...layout.houses.keys()].filter((house) => isKnownByNumber(layout, house)),
  );
</script>

<!-- Each hangs on the top wall of its first cell, clear of notes and of a cage's sum. -->
{#each houses as house (house)}
  {const [first] = $derived(layout.houses[house])}
  <span
    class={layout.kindOf(house)}
    style:--row={layout.rowOf(first)}
    style:--column={layout.columnOf(first)}
    aria-hidden="true"
  >
    {layout.numberOf(house)}
  </span>
{/each}

<style>
  span {
    position: absolute;
    top: calc(var(--row) * var(--cell));
    left: calc((var(--column) + 0.82) * var(--cell));
    min-width: 1.25em;
    border-radius: 1em;
    background: var(--ink);
    color: var(--card);
    font-size: max(9px, var(--cell) * 0.19);
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
    translate: -50% -45%;
    pointer-events: none;
  }

  .window {
    border-radius: 0.15em;
  }
</style>
