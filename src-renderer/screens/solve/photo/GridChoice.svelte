<script lang="ts">
  import { layoutFor } from '../../../../src-shared/puzzle/board-text.ts';
  import { filledCount, gridOf } from '../../../../src-shared/puzzle/grid.ts';
  import { recipeOf } from '../../../../src-shared/puzzle/kinds.ts';
  import { isClassic } from '../../../../src-shared/puzzle/rules.ts';
  import type { Page, PhotoReview, ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { kindName } from '../../../../src-shared/text/kinds.ts';
  import Thumbnail from '../../../board/Thumbnail.svelte';
  import PageChoice from './PageChoice.svelte';
  import PictureView from './PictureView.svelte';
  import { isPrintedSolution, puzzlesIn } from './source.ts';
  import Step from './Step.svelte';

  interface Props {
    review: PhotoReview;
    /** The page of a PDF that is being read in place of the review's. */
    turningTo?: Page;
    onturn: (page: number) => void;
    onchoose: (grid: ReviewedGrid) => void;
    onmark: () => void;
    oncancel: () => void;
  }

  const { review, turningTo, onturn, onchoose, onmark, oncancel }: Props = $props();

  const grids = $derived(puzzlesIn(review));
  const page = $derived(turningTo ?? review.page);
  const message = $derived.by(() => {
    if (turningTo) return t('scan.readingPage', { page: turningTo.number });
    const count = grids.length;
    return page
      ? t('scan.onPage', { count, page: page.number })
      : t('scan.chooseDetail', { count });
  });
  /** Not after a page is turned: the keyboard then stays on the page buttons. */
  let takesFocus = true;

  function focusOnce(button: HTMLElement): void {
    if (takesFocus) button.focus();
    takesFocus = false;
  }

  const columns = $derived(
    grids.length <= 3 ? grids.length : Math.min(4, Math.ceil(grids.length / 2)),
  );
</script>

<Step title={t('scan.choose')} {message}>
  {#snippet buttons()}
    {#if page && page.count > 1}<PageChoice {page} {onturn} />{/if}
    <button disabled={Boolean(turningTo)} onclick={onmark}>
      {t(grids.length > 0 ? 'scan.markAnother' : 'scan.markOne')}
    </button>
    <button onclick={oncancel}>{t('control.cancel')}</button>
  {/snippet}
  {#if grids.length === 0}
    <div class="page" style:--aspect={review.photo.width / review.photo.height}>
      <PictureView picture={review.photo} label={t('scan.wholePage')} />
    </div>
  {:else}
    <div
      class="choices"
      inert={Boolean(turningTo)}
      style:--columns={columns}
      style:--rows={Math.ceil(grids.length / columns)}
    >
      {#each grids as grid, at (grid)}
        <button onclick={() => onchoose(grid)} {@attach focusOnce}>
          {#if isPrintedSolution(grid)}
            <Thumbnail layout={layoutFor(grid)} givens={grid.puzzle} label={t('scan.filledGrid')} />
          {:else}
            <PictureView picture={grid.straightened} />
          {/if}
          {isClassic(grid.rules)
            ? t('scan.choice', { number: at + 1, count: filledCount(gridOf(grid.puzzle)) })
            : t('scan.choiceOfKind', { number: at + 1, kind: kindName(recipeOf(grid.rules)) })}
        </button>
      {/each}
    </div>
  {/if}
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

  .choices[inert] {
    opacity: 0.4;
  }

  .page {
    width: min(100cqw, 100cqh * var(--aspect));
    margin-inline: auto;
  }

  .choices button {
    flex-direction: column;
    padding: 0.5rem;
  }
</style>
