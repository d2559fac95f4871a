<script lang="ts">
  import { filledCount, gridOf } from '../../../../src-shared/puzzle/grid.ts';
  import type { ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { counted } from '../../../../src-shared/text/wording.ts';
  import PictureView from './PictureView.svelte';
  import Step from './Step.svelte';

  interface Props {
    grids: readonly ReviewedGrid[];
    onchoose: (grid: ReviewedGrid) => void;
    onmark: () => void;
    oncancel: () => void;
  }

  const { grids, onchoose, onmark, oncancel }: Props = $props();
  const columns = $derived(
    grids.length <= 3 ? grids.length : Math.min(4, Math.ceil(grids.length / 2)),
  );
</script>

<Step title="Which puzzle?" message="There are {grids.length} grids in this picture.">
  {#snippet buttons()}
    <button onclick={onmark}>Mark another</button>
    <button onclick={oncancel}>Cancel</button>
  {/snippet}
  <div class="choices" style:--columns={columns} style:--rows={Math.ceil(grids.length / columns)}>
    {#each grids as grid, at (grid)}
      <button
        onclick={() => onchoose(grid)}
        {@attach (button) => void (at === 0 && button.focus())}
      >
        <PictureView picture={grid.straightened} />
        Grid {at + 1}, {counted(filledCount(gridOf(grid.puzzle)), 'clue')}
      </button>
    {/each}
  </div>
</Step>

<style>
  .choices {
    --side: min(100cqw / var(--columns) - 1rem, 100cqh / var(--rows) - 3rem);

    display: grid;
    grid-template-columns: repeat(var(--columns), var(--side));
    place-content: center;
    gap: 1rem;
    height: 100%;
  }

  button:has(:global(canvas)) {
    flex-direction: column;
    padding: 0.5rem;
  }
</style>
