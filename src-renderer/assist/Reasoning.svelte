<!-- @component A step's reasoning, a thought a line. A long one scrolls, unless it is asked for whole. -->
<script lang="ts">
  const { lines, whole = false }: { lines: readonly string[]; whole?: boolean } = $props();
</script>

{#key lines}
  <!-- What scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class={{ whole }} role="group" aria-label="Reasoning" tabindex="0">
    {#each lines as line, index (index)}<p>{line}</p>{/each}
  </div>
{/key}

<style>
  div {
    display: grid;
    gap: 0.3rem;
    max-height: 30vh;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .whole {
    max-height: none;
  }

  p:last-child:not(:first-child) {
    font-weight: 600;
  }

  /* The conclusion stays in sight while the reasons scroll. */
  div:not(.whole) p:last-child {
    position: sticky;
    bottom: -1px;
    background: var(--card);
  }
</style>
