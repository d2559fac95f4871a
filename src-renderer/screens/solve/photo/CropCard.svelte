<!-- @component A card about one part of the photo: its crop beside a title, and controls below. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '../../../../src-shared/text/index.ts';
  import CloseButton from '../../../assist/CloseButton.svelte';

  interface Props {
    label: string;
    title: string;
    /** Small lines under the title. */
    details: readonly string[];
    staysInView: boolean;
    /** Without it the card is a question, which stays until it is answered. */
    onclose?: () => void;
    picture: Snippet;
    children: Snippet;
  }

  const { label, title, details, staysInView, onclose, picture, children }: Props = $props();

  /** In a small window the panel scrolls, and a verdict that comes later pushes this card down. */
  function stayInView(card: HTMLElement): () => void {
    const observer = new ResizeObserver(() => card.scrollIntoView({ block: 'nearest' }));
    observer.observe(card.parentElement ?? card);
    return () => observer.disconnect();
  }
</script>

<div
  class={['card stack', { question: !onclose }]}
  role="group"
  aria-label={label}
  {@attach staysInView && stayInView}
>
  <div class="head">
    {@render picture()}
    <div>
      <h2>{title}</h2>
      {#each details as detail, index (index)}<p class="soft small">{detail}</p>{/each}
    </div>
    {#if onclose}<CloseButton label={t('control.close')} onclick={onclose} />{/if}
  </div>
  {@render children()}
</div>

<style>
  .card {
    position: relative;
    padding: clamp(0.5rem, 1.6vh, 0.9rem) 0.9rem;
  }

  .question {
    border-left: 4px solid light-dark(#c98a00, var(--hint-ink));
  }

  .head {
    display: flex;
    align-items: center;
    gap: 0.8rem;
    line-height: 1.3;
  }

  h2 {
    font-size: 1.12rem;
  }

  .card:not(.question) h2 {
    padding-right: 1.7rem;
  }
</style>
