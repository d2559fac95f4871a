<!-- @component A step's reasoning, a thought a line. A long one scrolls. -->
<script lang="ts">
  const { lines }: { lines: readonly string[] } = $props();
</script>

{#key lines}
  <!-- What scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div role="group" aria-label="Reasoning" tabindex="0">
    {#each lines as line, index (index)}<p>{line}</p>{/each}
  </div>
{/key}

<style>
  div {
    display: grid;
    gap: 0.3rem;
    max-height: var(--reasoning-height, 30vh);
    overflow-y: auto;
    scrollbar-width: thin;
  }

  p:last-child:not(:first-child) {
    font-weight: 600;
  }
</style>
