<!-- @component From an image's bytes to a puzzle on the board. It asks only where it must, and fills the screen. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { Failure } from '../../../../src-shared/failure.ts';
  import type { Quad } from '../../../../src-shared/scan/geometry.ts';
  import { checkFileSize } from '../../../../src-shared/scan/image-file.ts';
  import type { Page, PhotoReview, ReviewedGrid } from '../../../../src-shared/scan/scan.ts';
  import { errorText, t } from '../../../../src-shared/text/index.ts';
  import { call } from '../../../services/api.ts';
  import { showError } from '../../../services/errors.ts';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import { isScreenKey } from '../../../ui/focus.ts';
  import { editor } from '../editor.svelte.ts';
  import CornerPicker from './CornerPicker.svelte';
  import { openingOf, withNewReading } from './corrections.ts';
  import GridChoice from './GridChoice.svelte';
  import { photoOf } from './pictures.ts';
  import { hasChoice, holdSource, puzzlesIn, type PhotoSource } from './source.ts';

  interface Props {
    image: Uint8Array;
    /** For another look at the picture that the draft came from. */
    again?: { readonly source: PhotoSource; readonly step: 'choose' | 'mark' };
    onclose: () => void;
  }

  const { image, again, onclose }: Props = $props();

  let step: 'busy' | 'failed' | 'choose' | 'mark' = $derived(again?.step ?? 'busy');
  let review: PhotoReview | undefined = $derived(again?.source.review);
  let turningTo = $state.raw<Page>();
  let problem = $state('');
  let isOpen = true;

  const grids = $derived(review ? puzzlesIn(review) : []);
  const canChoose = $derived(review !== undefined && hasChoice(review));
  /** The reading whose corners are being moved. */
  const earlier = $derived(again?.step === 'mark' ? again.source.grid : undefined);

  function use(grid: ReviewedGrid): void {
    if (!isOpen || !review) return;
    if (grid !== again?.source.grid) {
      const photo = photoOf(grid);
      holdSource(photo, { image, review, grid });
      if (earlier) editor.draft = withNewReading(editor.draft, earlier, grid, photo);
      else editor.open(openingOf(grid, photo));
    }
    onclose();
  }

  const isCancelled = (error: unknown): boolean =>
    error instanceof Failure && error.code === 'cancelled';

  async function read(): Promise<void> {
    try {
      checkFileSize(image);
      review = await call('scan.read', { image });
      if (hasChoice(review)) step = 'choose';
      else if (grids.length === 1) use(grids[0]);
      else step = 'mark';
    } catch (error) {
      if (!isCancelled(error)) [step, problem] = ['failed', errorText(error)];
    }
  }

  async function turnTo(page: number): Promise<void> {
    turningTo = review?.page && { ...review.page, number: page };
    try {
      review = await call('scan.read', { image, page });
    } catch (error) {
      if (isCancelled(error)) return;
      showError(error);
    }
    turningTo = undefined;
  }

  async function readCorners(corners: Quad): Promise<void> {
    step = 'busy';
    try {
      const page = review?.page?.number;
      use(await call('scan.readCorners', { image, page, corners: [...corners] }));
    } catch (error) {
      showError(error);
      step = 'mark';
    }
  }

  const takeFocus = (button: HTMLElement): void => button.focus();

  function leaveCorners(): void {
    if (earlier || !canChoose) onclose();
    else step = 'choose';
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && isScreenKey(event)) (step === 'mark' ? leaveCorners : onclose)();
  }

  onMount(() => {
    if (!again) void read();
    return () => {
      isOpen = false;
      void call('scan.cancel');
    };
  });
</script>

<svelte:window {onkeydown} />

{#if step === 'choose' && review}
  <GridChoice
    {review}
    {turningTo}
    onturn={turnTo}
    onchoose={use}
    onmark={() => (step = 'mark')}
    oncancel={onclose}
  />
{:else if step === 'mark' && review}
  <CornerPicker
    photo={review.photo}
    start={earlier?.corners}
    missed={!earlier && !canChoose && grids.length === 0}
    onread={readCorners}
    onback={leaveCorners}
  />
{:else}
  <h1 class="visually-hidden">{t('scan.heading')}</h1>
  <div class="notice" role="status">
    {#if step === 'failed'}
      <EmptyState title={t('scan.failed')} message={problem}>
        <button class="primary" onclick={onclose} {@attach takeFocus}>
          {t('scan.back')}
        </button>
      </EmptyState>
    {:else}
      <EmptyState busy title={t('scan.busy')} message={t('scan.busyDetail')}>
        <button onclick={onclose} {@attach takeFocus}>{t('control.cancel')}</button>
      </EmptyState>
    {/if}
  </div>
{/if}

<style>
  .notice {
    height: 100%;
  }
</style>
