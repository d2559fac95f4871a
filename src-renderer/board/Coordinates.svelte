<script lang="ts">
  const { numbered }: { numbered: boolean } = $props();
</script>

<div class="columns" aria-hidden="true">
  {#each numbered ? '123456789' : 'abcdefghi' as letter (letter)}<span>{letter}</span>{/each}
</div>
<div class="rows" aria-hidden="true">
  {#each '123456789' as number (number)}<span>{number}</span>{/each}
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
    grid-template: var(--gutter) / repeat(9, 1fr);
  }

  .rows {
    inset: 0 100% 0 auto;
    grid-template: repeat(9, 1fr) / var(--gutter);
  }
</style>
