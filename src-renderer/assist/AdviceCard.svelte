<!-- @component A verdict or a hint beside the board. It fills a column of fixed height. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { Snippet } from 'svelte';
  import { t } from '../../src-shared/text/index.ts';
  import CloseButton from './CloseButton.svelte';

  interface Props {
    title: string;
    /** Small words above the title. */
    kicker?: string;
    mood?: 'good' | 'bad';
    /** It illustrates a page, rather than answers a question, so it is not scrolled into view. */
    aside?: boolean;
    onclose?: () => void;
    children?: Snippet;
    actions?: Snippet;
  }

  const { title, kicker, mood, aside, onclose, children, actions }: Props = $props();

  /** In a small window the panel scrolls, and new advice must not arrive out of sight. */
  function stayInView(card: HTMLElement): () => void {
    const observer = new MutationObserver(() => card.scrollIntoView({ block: 'nearest' }));
    observer.observe(card, { subtree: true, childList: true, characterData: true });
    card.scrollIntoView({ block: 'nearest' });
    return () => observer.disconnect();
  }
</script>

<div class="card stack" {@attach !aside && stayInView}>
  <div class={['heading', { closable: onclose }]}>
    {#if kicker}<p class="soft small">{kicker}</p>{/if}
    <h2 class={mood}>
      {#if mood === 'good'}<CircleCheck />{:else if mood === 'bad'}<CircleAlert />{/if}
      {title}
    </h2>
  </div>
  {@render children?.()}
  {#if actions}<div class="row">{@render actions()}</div>{/if}
  {#if onclose}<CloseButton label={t('control.dismiss')} onclick={onclose} />{/if}
</div>

<style>
  .card {
    position: relative;
    flex: 1 1 auto;
    overflow-wrap: anywhere;
  }

  /* Reasoning can give up room, by taking more pages. */
  .card:has(:global(.reasoning)) {
    min-height: 0;
  }

  /* A hint is no higher than its words need. */
  .card:has(:global(.steady:is(.stepped, :not(.paged)))) {
    flex-grow: 0;
  }

  .closable {
    padding-right: 1.7rem;
  }

  h2 {
    display: flex;
    gap: 0.4em;
    font-size: 1.2rem;
  }

  h2 :global(svg) {
    flex: none;
    width: 1.05em;
    height: 1.2em;
  }

  .good :global(svg) {
    color: var(--right);
  }

  .bad :global(svg) {
    color: var(--wrong);
  }

  .row {
    flex-wrap: wrap;
  }

  .row:not(:has(:global(*))) {
    display: none;
  }

  @media (max-height: 760px) {
    .card {
      gap: 0.3rem;
      padding: 0.5rem 0.7rem;
      line-height: 1.3;
    }

    /* The small words follow the title, where they fit. */
    .heading {
      display: flex;
      flex-flow: row-reverse wrap;
      align-items: baseline;
      justify-content: start;
      gap: 0 0.5rem;
    }

    h2 {
      font-size: 1.08rem;
    }
  }
</style>
