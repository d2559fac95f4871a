<!-- @component From an image's bytes to clues and answers that the user has looked over. It fills the screen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Failure } from '../../../../src-shared/failure.ts';
  import type { BoardText } from '../../../../src-shared/puzzle/board-text.ts';
  import type { Quad } from '../../../../src-shared/scan/geometry.ts';
  import { checkFileSize } from '../../../../src-shared/scan/image-file.ts';
  import type { Review, ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { errorText } from '../../../../src-shared/text/index.ts';
  import { call } from '../../../services/api.ts';
  import { showError } from '../../../services/errors.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import CornerPicker from './CornerPicker.svelte';
  import { entriesOf, type Entry } from './entries.ts';
  import GridChoice from './GridChoice.svelte';
  import GridReview from './GridReview.svelte';

  interface Props {
    /** Another image starts the review afresh. */
    image: Uint8Array;
    onaccept: (puzzle: BoardText) => void;
    oncancel: () => void;
  }

  const { image, onaccept, oncancel }: Props = $props();

  let step = $state<'busy' | 'failed' | 'choose' | 'mark' | 'compare'>('busy');
  let problem = $state('');
  let review = $state.raw<Review>();
  let grid = $state.raw<ReviewedGrid>();
  let entries = $state.raw<readonly Entry[]>([]);
  /** Kept for coming back to a grid after a look at another. */
  const corrections = new WeakMap<ReviewedGrid, readonly Entry[]>();

  function compare(chosen: ReviewedGrid): void {
    if (grid) corrections.set(grid, entries);
    [grid, entries] = [chosen, corrections.get(chosen) ?? entriesOf(chosen)];
    step = 'compare';
  }

  async function read(bytes: Uint8Array): Promise<void> {
    [step, review, grid] = ['busy', undefined, undefined];
    try {
      checkFileSize(bytes);
      const found = await call('scan.read', bytes);
      if (bytes !== image) return;
      review = found;
      if (found.grids.length === 1) compare(found.grids[0]);
      else step = found.grids.length === 0 ? 'mark' : 'choose';
    } catch (error) {
      if (error instanceof Failure && error.code === 'cancelled') return;
      [step, problem] = ['failed', errorText(error)];
    }
  }

  async function readCorners(corners: Quad): Promise<void> {
    step = 'busy';
    try {
      compare(await call('scan.readCorners', { image, corners: [...corners] }));
    } catch (error) {
      if (error instanceof Failure && error.code === 'cancelled') return;
      showError(error);
      step = 'mark';
    }
  }

  function leaveCorners(): void {
    if (grid) step = 'compare';
    else if (review?.grids.length) step = 'choose';
    else oncancel();
  }

  $effect(() => {
    const bytes = image;
    untrack(() => void read(bytes));
    return () => void call('scan.cancel');
  });
</script>

{#if step === 'compare' && review && grid}
  <GridReview
    {grid}
    bind:entries
    {onaccept}
    {oncancel}
    onmark={() => (step = 'mark')}
    onchoose={review.grids.length > 1 ? () => (step = 'choose') : undefined}
  />
{:else if step === 'choose' && review}
  <GridChoice grids={review.grids} onchoose={compare} onmark={() => (step = 'mark')} {oncancel} />
{:else if step === 'mark' && review}
  <CornerPicker
    photo={review.photo}
    start={grid?.corners}
    missed={!grid && review.grids.length === 0}
    onread={readCorners}
    onback={leaveCorners}
  />
{:else}
  <h1 class="visually-hidden">Read a photo</h1>
  <div class="notice" role="status">
    {#if step === 'failed'}
      <EmptyState title="This image cannot be read" message={problem}>
        <button class="primary" onclick={oncancel} {@attach (button) => button.focus()}>
          Back
        </button>
      </EmptyState>
    {:else}
      <EmptyState busy title="Reading the photo" message="It never leaves this computer.">
        <button onclick={oncancel}>Cancel</button>
      </EmptyState>
    {/if}
  </div>
{/if}

<style>
  .notice {
    height: 100%;
  }
</style>
