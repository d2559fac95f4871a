<!-- @component The numbers that hints call regions, windows and a large grid's boxes by. -->
<script lang="ts">
  import type { House, Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { isKnownByNumber } from '../../src-shared/text/places.ts';

  const { layout, marks }: { layout: Layout; marks: Marks } = $props();

  /** Boxes can be counted, and a label crowds a small cell, so only a marked box has one. */
  const isWanted = (house: House): boolean =>
    layout.kindOf(house) !== 'box' || Boolean(marks.houses?.some((one) => one.house === house));

  const houses = $derived(
    [...layout.houses.keys()].filter((house) => isKnownByNumber(layout, house) && isWanted(house)),
  );
</script>

<!-- A box’s or region’s is in the top right corner of its first cell, clear of a cage's sum. -->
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
    left: calc((var(--column) + 1) * var(--cell));
    min-width: 1.2em;
    border-bottom-left-radius: 0.4em;
    background: var(--ink);
    color: var(--card);
    font-size: clamp(9px, var(--cell) * 0.26, 13px);
    font-weight: 650;
    line-height: 1.1;
    text-align: center;
    translate: -100% 0;
    pointer-events: none;
  }

  /* A window may begin in the same cell as a region. */
  .window {
    border-radius: 0 0.4em 0 0;
    background: var(--pen);
    color: var(--on-pen);
    translate: calc(var(--cell) * -1) calc(var(--cell) - 100%);
  }
</style>
