<!-- @component The flagged cells, each as its crop and what it now reads. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
  import type { ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { cellText } from '../../../../src-shared/text/places.ts';
  import { capitalised } from '../../../../src-shared/text/wording.ts';
  import { keepFocus } from '../../../ui/focus.ts';
  import type { Entry } from './entries.ts';
  import PictureView from './PictureView.svelte';

  interface Props {
    grid: ReviewedGrid;
    entries: readonly Entry[];
    selected: Cell;
    onpick: (cell: Cell) => void;
  }

  const { grid, entries, selected, onpick }: Props = $props();
  const left = $derived(entries.filter(({ doubt }) => doubt).length);

  const nameOf = (cell: Cell, { digit, doubt }: Entry): string =>
    `${capitalised(cellText(CLASSIC, cell))}, ${digit || 'empty'}, ${doubt ? 'doubtful' : 'checked'}`;
</script>

<div class="stack">
  {#if grid.doubts.length === 0}
    <h2>Every cell was clear</h2>
    <p class="soft small">Compare the two all the same. To correct a cell, select it and type.</p>
  {:else}
    <h2>{left === 0 ? 'All checked' : `Worth a look: ${left}`}</h2>
    <div class="crops" role="group" aria-label="Doubtful cells">
      {#each grid.doubts as { cell } (cell)}
        {const entry = $derived(entries[cell])}
        <button
          class={{ doubtful: entry.doubt }}
          aria-label={nameOf(cell, entry)}
          aria-pressed={cell === selected}
          onmousedown={keepFocus}
          onclick={() => onpick(cell)}
          {@attach (crop) => void (cell === selected && crop.scrollIntoView({ block: 'nearest' }))}
        >
          <PictureView picture={grid.straightened} {cell} />
          <span class="read">
            {entry.digit || '–'}{#if entry.doubt}?{:else}<Check size="1em" />{/if}
          </span>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  h2 {
    font-size: 1.08rem;
  }

  .crops {
    display: flex;
    gap: 0.4rem;
    margin: -3px;
    padding: 3px;
    overflow-x: auto;
    scrollbar-width: thin;
  }

  button {
    flex: none;
    flex-direction: column;
    gap: 0.1rem;
    width: 4rem;
    padding: 0.25rem 0.25rem 0.1rem;
  }

  .doubtful[aria-pressed='false'] {
    background: var(--hint);
  }

  .read {
    display: flex;
    align-items: center;
    gap: 0.15em;
  }
</style>
