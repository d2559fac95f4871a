<!-- @component Turns the pages of a PDF. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Page } from '../../../../src-shared/scan/scan.ts';
  import { t } from '../../../../src-shared/text/index.ts';

  const { page, onturn }: { page: Page; onturn: (number: number) => void } = $props();

  const inRange = (number: number): number =>
    Math.max(1, Math.min(Math.round(number) || page.number, page.count));

  function turnTo(number: number): void {
    if (inRange(number) !== page.number) onturn(inRange(number));
  }
</script>

<!-- The buttons stay focusable at either end, so that the keyboard keeps its place. -->
<div role="group" aria-label={t('scan.pages')}>
  <button
    aria-label={t('scan.previousPage')}
    aria-disabled={page.number === 1}
    onclick={() => turnTo(page.number - 1)}
  >
    <ChevronLeft />
  </button>
  <input
    type="number"
    aria-label={t('scan.page')}
    min="1"
    max={page.count}
    value={page.number}
    onchange={({ currentTarget: field }) => {
      field.valueAsNumber = inRange(field.valueAsNumber);
      turnTo(field.valueAsNumber);
    }}
  />
  <span class="soft">{t('scan.pageCount', { count: page.count })}</span>
  <button
    aria-label={t('scan.nextPage')}
    aria-disabled={page.number === page.count}
    onclick={() => turnTo(page.number + 1)}
  >
    <ChevronRight />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    white-space: nowrap;
  }

  input {
    width: 4.2rem;
    text-align: center;
  }
</style>
