<!-- @component The small print in a cell's lower corners. -->
<script lang="ts">
  import { symbolOf } from '../../src-shared/puzzle/cells.ts';
  import { colourLetter, type CellView } from './cell-view.ts';

  const { view }: { view: CellView } = $props();
</script>

{#if view.colour}<span class="letter">{colourLetter(view.colour)}</span>{/if}
{#if view.badge}<span class="badge">{view.badge}</span>{/if}
{#if view.corrects}<span class="badge corrected">{symbolOf(view.corrects)}</span>{/if}

<style>
  .badge {
    position: absolute;
    right: 6%;
    bottom: 5%;
    color: var(--ink);
    font-size: calc(var(--cell) * 0.17);
    font-weight: 500;
  }

  .corrected {
    color: var(--wrong);
    font-size: calc(var(--cell) * 0.26);
    font-style: normal;
    text-decoration: line-through;
  }

  /* Tight in the corner, to stay clear of the note there. */
  .letter {
    position: absolute;
    bottom: 2%;
    left: 3%;
    color: var(--soft-ink);
    font-size: calc(var(--cell) * 0.12);
    font-style: normal;
    font-weight: 700;
  }
</style>
