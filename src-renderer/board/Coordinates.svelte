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
    --room: max(var(--gutter), min(var(--margin), 1.4rem / var(--text-scale)));

    position: absolute;
    display: grid;
    place-items: center;
    color: var(--soft-ink);
    font-size: min(0.85rem, var(--room) * 0.85);
    line-height: 1;
  }

  .columns {
    inset: auto 0 100%;
    grid-template: var(--room) / repeat(var(--size), 1fr);
  }

  .rows {
    inset: 0 100% 0 auto;
    grid-template: repeat(var(--size), 1fr) / var(--room);
  }
</style>
