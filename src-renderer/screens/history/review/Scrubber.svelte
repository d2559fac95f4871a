<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../../../../src-shared/text/index.ts';

  interface Props {
    frame: number;
    last: number;
    words: string;
    /** Something else is on show, so playing stops. */
    held: boolean;
    onscrub: (frame: number) => void;
  }

  const { frame, last, words, held, onscrub }: Props = $props();

  const MOVE_MS = 450;
  let playing = $state(false);

  $effect(() => {
    if (!playing) return;
    const next = frame + 1;
    if (held || next > last) return void (playing = false);
    const timer = setTimeout(() => onscrub(next), MOVE_MS);
    return () => clearTimeout(timer);
  });

  function stepTo(to: number): void {
    playing = false;
    onscrub(Math.max(0, Math.min(last, to)));
  }

  function toggle(): void {
    onscrub(frame === last && !playing ? 0 : frame);
    playing = !playing;
  }
</script>

<div class="controls">
  <button class="compact" aria-label={t(playing ? 'review.stop' : 'review.play')} onclick={toggle}>
    {#if playing}<Pause />{:else}<Play />{/if}
  </button>
  <input
    type="range"
    aria-label={t('review.slider')}
    aria-valuetext={words}
    min="0"
    max={last}
    bind:value={() => frame, stepTo}
  />
  <button class="compact" aria-label={t('review.previous')} onclick={() => stepTo(frame - 1)}>
    <ChevronLeft />
  </button>
  <button class="compact" aria-label={t('review.next')} onclick={() => stepTo(frame + 1)}>
    <ChevronRight />
  </button>
</div>
<p class="small" role="status" aria-live={playing ? 'off' : 'polite'}>{words}</p>

<style>
  .controls {
    display: flex;
    align-items: center;
    gap: 0.4rem;
  }

  /* Room for two lines, so that nothing below moves while scrubbing. */
  p {
    flex: none;
    min-height: 2lh;
  }
</style>
