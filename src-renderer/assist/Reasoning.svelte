<!--
@component Reasoning, a page at a time, above a row of buttons. It never scrolls: what does not fit
goes on the next page, and a chain or net has a page for each link.
-->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onDestroy, type Snippet } from 'svelte';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import type { Sentence } from '../../src-shared/text/hints/sentence.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { keepFocus } from '../ui/focus.ts';
  import { pagesOf, type Line, type Page, type TurnedPage } from './pages.ts';

  interface Props {
    sentences: readonly Sentence[];
    turned?: TurnedPage;
    /** Short texts all get the same room, so that the buttons stay put from one to the next. */
    steady?: boolean;
    /** Is told the link to light, or nothing when the whole step should be drawn. */
    onlight?: (marks: Marks | undefined) => void;
    /** Buttons. When room is short, their `.label` is left to screen readers. */
    children?: Snippet;
  }

  let { sentences, turned = $bindable(), steady, onlight, children }: Props = $props();

  let pages = $state.raw<readonly Page[]>([]);

  const words = $derived(sentences.map(({ text }) => text).join(' '));
  const at = $derived(turned?.words === words ? Math.min(turned.to, pages.length - 1) : 0);
  const page = $derived(pages.at(at));
  const isStepped = $derived(sentences.some(({ marks }) => marks));

  export function turn(by: number): void {
    turned = { words, to: Math.max(0, Math.min(at + by, pages.length - 1)) };
  }

  /** Tries lines out in an unseen copy. A box with no set height grows, so everything fits it. */
  function paginate(box: HTMLElement): void {
    const trial = box.appendChild(box.children[0].cloneNode() as HTMLElement);
    const paragraphOf = ({ text, isResult }: Line): HTMLElement =>
      Object.assign(document.createElement('p'), {
        textContent: text,
        className: isResult ? 'result' : '',
      });
    pages = pagesOf(sentences, (lines) => {
      trial.replaceChildren(...lines.map(paragraphOf));
      return trial.offsetHeight <= box.clientHeight;
    });
    trial.remove();
  }

  function keepPaginated(box: HTMLElement): () => void {
    paginate(box);
    let frame = 0;
    // A frame later, since new pages can resize the box, which an observer itself may not do.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => paginate(box));
    });
    observer.observe(box);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }

  $effect(() => {
    onlight?.(page?.marks);
  });

  // This is removed in mid-redraw, when the board's marks must not change.
  onDestroy(() => {
    const unlight = onlight;
    queueMicrotask(() => unlight?.(undefined));
  });
</script>

<div class={['reasoning', { steady, stepped: isStepped, paged: pages.length > 1 }]}>
  <div class="box" role="group" aria-label={t('hint.reasoning')} {@attach keepPaginated}>
    <div class="lines">
      {#each page?.lines ?? [] as { text, isResult }, index (index)}
        <p class={{ result: isResult }}>{text}</p>
      {/each}
    </div>
  </div>
  <div class="buttons">
    {#if pages.length > 1}
      <div class="pager small figures">
        <button
          class="compact"
          aria-label={t('hint.page.previous')}
          aria-disabled={at === 0}
          onmousedown={keepFocus}
          onclick={() => turn(-1)}
        >
          <ChevronLeft />
        </button>
        {t('hint.page', { page: at + 1, pages: pages.length })}
        <button
          class="compact next"
          aria-label={t('hint.page.next')}
          aria-disabled={at === pages.length - 1}
          onmousedown={keepFocus}
          onclick={() => turn(1)}
        >
          <ChevronRight />
        </button>
      </div>
    {/if}
    {@render children?.()}
  </div>
</div>

<style>
  .reasoning {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: inherit;
    min-height: 0;
    container-type: inline-size;
  }

  .box {
    display: grid;
    flex: 1 1 auto;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    align-items: start;
    min-height: 1lh;
  }

  .steady .box::before {
    content: '';
    grid-area: 1 / 1;
    height: 4.5lh;
    max-height: 100%;
  }

  /* So that the buttons stay under the pointer from one link to the next. */
  .stepped .box {
    flex-basis: 4.5lh;
  }

  .steady.stepped .box {
    flex-basis: 6.5lh;
  }

  .lines {
    display: grid;
    grid-area: 1 / 1;
    gap: 0.3em;
  }

  .lines :global(.result) {
    font-weight: 600;
  }

  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.2rem;
  }

  .buttons:not(:has(:global(*))) {
    display: none;
  }

  .pager {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    margin-right: auto;
  }

  .pager button {
    padding: 0 0.3rem;
  }

  .next[aria-disabled='false'] {
    border-color: var(--pen);
    color: var(--pen);
  }

  /* Were the row higher without the pager than with it, the text would be paged and unpaged forever. */
  .reasoning:not(.paged) .buttons:has(:global(.label)) {
    flex-wrap: nowrap;
  }

  .buttons > :global(button:has(.label)) {
    min-width: 0;
  }

  .buttons :global(.label) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @container (width < 28rem) {
    .paged :global(button:has(.label)) {
      padding: 0 0.2rem;
    }

    .paged :global(.label) {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
      overflow: hidden;
    }
  }
</style>
