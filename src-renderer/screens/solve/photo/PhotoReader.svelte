<!-- @component From an image's bytes to a puzzle on the board. It asks only where it must, and fills the screen. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Failure } from '../../../../src-shared/failure.ts';
  import type { Quad } from '../../../../src-shared/scan/geometry.ts';
  import { checkFileSize } from '../../../../src-shared/scan/image-file.ts';
  import type { Review, ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { errorText, t } from '../../../../src-shared/text/index.ts';
  import { call } from '../../../services/api.ts';
  import { showError } from '../../../services/errors.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { editor } from '../editor.svelte.ts';
  import CornerPicker from './CornerPicker.svelte';
  import { boardTextOf, withNewReading } from './corrections.ts';
  import GridChoice from './GridChoice.svelte';
  import { photoOf } from './pictures.ts';
  import { holdSource, puzzlesIn, type PhotoSource } from './source.ts';

  interface Props {
    image: Uint8Array;
    /** For another look at the picture that the draft came from. */
    again?: { readonly source: PhotoSource; readonly step: 'choose' | 'mark' };
    onclose: () => void;
  }

  const { image, again, onclose }: Props = $props();

  let step: 'busy' | 'failed' | 'choose' | 'mark' = $derived(again?.step ?? 'busy');
  let review: Review | undefined = $derived(again?.source.review);
  let problem = $state('');
  let isOpen = true;

  const grids = $derived(review ? puzzlesIn(review) : []);
  /** The reading whose corners are being moved. */
  const earlier = $derived(again?.step === 'mark' ? again.source.grid : undefined);

  function use(grid: ReviewedGrid): void {
    if (!isOpen || !review) return;
    if (grid !== again?.source.grid) {
      const photo = photoOf(grid);
      holdSource(photo, { image, review, grid });
      if (earlier) editor.draft = withNewReading(editor.draft, earlier, grid, photo);
      else editor.open({ board: boardTextOf(grid), doubts: grid.doubts, photo });
    }
    onclose();
  }

  const isCancelled = (error: unknown): boolean =>
    error instanceof Failure && error.code === 'cancelled';

  async function read(): Promise<void> {
    try {
      checkFileSize(image);
      review = await call('scan.read', image);
      if (grids.length === 1) use(grids[0]);
      else step = grids.length === 0 ? 'mark' : 'choose';
    } catch (error) {
      if (!isCancelled(error)) [step, problem] = ['failed', errorText(error)];
    }
  }

  async function readCorners(corners: Quad): Promise<void> {
    step = 'busy';
    try {
      use(await call('scan.readCorners', { image, corners: [...corners] }));
    } catch (error) {
      showError(error);
      step = 'mark';
    }
  }

  onMount(() => {
    if (!again) void read();
    return () => {
      isOpen = false;
      void call('scan.cancel');
    };
  });
</script>

{#if step === 'choose'}
  <GridChoice {grids} onchoose={use} onmark={() => (step = 'mark')} oncancel={onclose} />
{:else if step === 'mark' && review}
  <CornerPicker
    photo={review.photo}
    start={earlier?.corners}
    missed={!earlier && grids.length === 0}
    onread={readCorners}
    onback={() => (earlier || grids.length === 0 ? onclose() : (step = 'choose'))}
  />
{:else}
  <h1 class="visually-hidden">{t('scan.heading')}</h1>
  <div class="notice" role="status">
    {#if step === 'failed'}
      <EmptyState title={t('scan.failed')} message={problem}>
        <button class="primary" onclick={onclose} {@attach (button) => button.focus()}>
          {t('scan.back')}
        </button>
      </EmptyState>
    {:else}
      <EmptyState busy title={t('scan.busy')} message={t('scan.busyDetail')}>
        <button onclick={onclose}>{t('solve.cancel')}</button>
      </EmptyState>
    {/if}
  </div>
{/if}

<style>
  .notice {
    height: 100%;
  }
</style>
