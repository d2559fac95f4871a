<script lang="ts">
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { t } from '../../src-shared/text/index.ts';

  const { layout, numbered }: { layout: Layout; numbered: boolean } = $props();

  const columns = $derived(
    numbered ? layout.digits : [...t('board.columnLetters')].slice(0, layout.size),
  );
</script>

<div class="columns" aria-hidden="true">
  {#each columns as column (column)}<span>{column}</span>{/each}
</div>
<div class="rows" aria-hidden="true">
  {#each layout.digits as number (number)}<span>{number}</span>{/each}
</div>

<style>
  div {
    position: absolute;
    display: grid;
    place-items: center;
    color: var(--soft-ink);
    font-size: 0.85rem;
    line-height: 1;
  }

  .columns {
    inset: auto 0 100%;
    grid-template: var(--gutter) / repeat(var(--size), 1fr);
  }

  .rows {
    inset: 0 100% 0 auto;
    grid-template: repeat(var(--size), 1fr) / var(--gutter);
  }
</style>
