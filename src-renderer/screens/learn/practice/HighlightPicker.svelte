<!-- @component Picks out one digit's places, or the cells with two candidates. The keys are Play's. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { symbolOf } from '../../../../src-shared/puzzle/cells.ts';
  import { t } from '../../../../src-shared/text/index.ts';
  import { holdsCommand, letterOf } from '../../../board/keys.ts';
  import { isScreenKey, keepFocus } from '../../../ui/focus.ts';
  import { digitIn, type Highlight } from '../highlight.ts';

  interface Props {
    highlight: Highlight;
    size: number;
    hasCandidates: boolean;
  }

  let { highlight = $bindable(), size, hasCandidates }: Props = $props();

  const digit = $derived(digitIn(highlight));

  const step = (by: 1 | -1): void => void (highlight = (digit + by + size + 1) % (size + 1));
  const toggleBivalue = (): void => void (highlight = highlight === 'bivalue' ? 0 : 'bivalue');

  function press(event: KeyboardEvent): void {
    if (!isScreenKey(event) || holdsCommand(event)) return;
    if (letterOf(event) === 'i') step(event.shiftKey ? -1 : 1);
    if (letterOf(event) === 'w' && hasCandidates) toggleBivalue();
  }
</script>

<svelte:window onkeydown={press} />

<div class="picker small" role="group" aria-label={t('practice.highlight')}>
  <button
    class="compact"
    aria-label={t('practice.highlight.previous')}
    title={t('practice.highlight.previous')}
    onmousedown={keepFocus}
    onclick={() => step(-1)}
  >
    <ChevronLeft />
  </button>
  <span aria-live="polite">
    {digit ? t('play.highlight.digit', { digit: symbolOf(digit) }) : t('practice.highlight')}
  </span>
  <button
    class="compact"
    aria-label={t('practice.highlight.next')}
    title={t('practice.highlight.next')}
    onmousedown={keepFocus}
    onclick={() => step(1)}
  >
    <ChevronRight />
  </button>
  {#if hasCandidates}
    <button
      class="compact bivalue"
      aria-pressed={highlight === 'bivalue'}
      onmousedown={keepFocus}
      onclick={toggleBivalue}
    >
      {t('play.highlight.bivalue')}
    </button>
  {/if}
</div>

<style>
  .picker {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem;
  }

  span {
    min-width: 5.6em;
    text-align: center;
  }

  .picker button {
    min-height: clamp(1.7rem, 5vh, 2.1rem);
    padding: 0 0.4rem;
  }

  .bivalue {
    margin-left: auto;
  }
</style>
