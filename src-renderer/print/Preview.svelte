<!-- @component A booklet, one page at a time. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Booklet } from '../../src-shared/print/booklet.ts';
  import { pagesOf } from '../../src-shared/print/pages.ts';
  import { t } from '../../src-shared/text/index.ts';
  import PageDrawing from './PageDrawing.svelte';

  const { booklet }: { booklet: Booklet } = $props();

  let wanted = $state(0);
  const drawings = $derived(pagesOf(booklet));
  const pages = $derived(drawings.length);
  const page = $derived(Math.min(wanted, pages - 1));

  /** Round and round, so the answers are one step back from the first page. */
  function turn(step: number): void {
    wanted = (page + step + pages) % pages;
  }
</script>

<div class="sheet">
  <PageDrawing drawing={drawings[page]()} label={t('print.previewOfPage', { page: page + 1 })} />
</div>
<div class="pager cluster">
  <button
    class="quiet compact"
    aria-label={t('print.previousPage')}
    disabled={pages === 1}
    onclick={() => turn(-1)}
  >
    <ChevronLeft />
  </button>
  <span class="small figures" aria-live="polite">
    {t('print.page.ofPages', { page: page + 1, pages })}
  </span>
  <button
    class="quiet compact"
    aria-label={t('print.nextPage')}
    disabled={pages === 1}
    onclick={() => turn(1)}
  >
    <ChevronRight />
  </button>
</div>

<style>
  .sheet {
    flex: 1 1 0;
    min-height: 0;
    filter: drop-shadow(0 1px 3px #0004);
  }

  .pager {
    justify-content: center;
    margin-top: 0.4rem;
  }
</style>
