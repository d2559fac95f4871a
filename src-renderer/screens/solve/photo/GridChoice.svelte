<script lang="ts">
  import { layoutFor } from '../../../../src-shared/puzzle/board-text.ts';
  import { filledCount, gridOf } from '../../../../src-shared/puzzle/grid.ts';
  import type { ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import PictureView from './PictureView.svelte';
  import { isPrintedSolution } from './source.ts';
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

<Step title={t('scan.choose')} message={t('scan.chooseDetail', { count: grids.length })}>
  {#snippet buttons()}
    <button onclick={onmark}>{t('scan.markAnother')}</button>
    <button onclick={oncancel}>{t('solve.cancel')}</button>
  {/snippet}
  <div class="choices" style:--columns={columns} style:--rows={Math.ceil(grids.length / columns)}>
    {#each grids as grid, at (grid)}
      <button
        onclick={() => onchoose(grid)}
        {@attach (button) => void (at === 0 && button.focus())}
      >
        {#if isPrintedSolution(grid)}
          <Thumbnail layout={layoutFor({})} givens={grid.puzzle} label={t('scan.filledGrid')} />
        {:else}
          <PictureView picture={grid.straightened} />
        {/if}
        {t('scan.choice', { number: at + 1, count: filledCount(gridOf(grid.puzzle)) })}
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

  .choices button {
    flex-direction: column;
    padding: 0.5rem;
  }
</style>
