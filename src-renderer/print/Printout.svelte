<!-- @component Every page of a booklet. It is all that the printer sees, and the screen hides it. -->
<script lang="ts">
  import type { Booklet } from '../../src-shared/print/booklet.ts';
  import { pagesOf } from '../../src-shared/print/pages.ts';
  import { t } from '../../src-shared/text/index.ts';
  import PageDrawing from './PageDrawing.svelte';

  const { booklet }: { booklet: Booklet } = $props();

  function moveToBody(element: HTMLElement): () => void {
    document.body.append(element);
    return () => element.remove();
  }
</script>

<div hidden>
  <div class="printout" {@attach moveToBody}>
    {#each pagesOf(booklet) as draw, page (page)}
      <div class={booklet.paper}>
        <PageDrawing drawing={draw()} label={t('print.pageNumber', { page: page + 1 })} />
      </div>
    {/each}
  </div>
</div>

<style>
  .printout {
    display: none;
  }

  @page a4 {
    size: A4;
    margin: 0;
  }

  @page a5 {
    size: A5;
    margin: 0;
  }

  @page letter {
    size: letter;
    margin: 0;
  }

  /* Each is a hair shorter than its paper, or rounding could add blank pages. */
  .a4 {
    page: a4;
    width: 210mm;
    height: 296mm;
  }

  .a5 {
    page: a5;
    width: 148mm;
    height: 209mm;
  }

  .letter {
    page: letter;
    width: 8.5in;
    height: 10.96in;
  }

  .printout > div + div {
    break-before: page;
  }

  @media print {
    .printout {
      display: block;
    }

    :global(:root:has(.printout)) {
      color-scheme: light !important;
    }

    :global(body:has(> .printout)) {
      height: auto;
      overflow: visible;
      background: none;
    }

    :global(body:has(> .printout) > :not(.printout)) {
      display: none !important;
    }
  }
</style>
