<!-- @component A rule, and under it a row of `quiet` buttons for what is needed less often. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    padding-top: 0.3rem;
    border-top: 1px solid var(--rule);
    container-type: inline-size;
  }

  div > :global(button) {
    gap: 0.35em;
    min-height: clamp(1.9rem, 5vh, 2.4rem);
    padding: 0 0.45rem;
    font-size: 0.95rem;
  }

  div > :global(button[aria-expanded='true']) {
    background: var(--well);
    color: var(--ink);
  }

  @container (width < 22rem) {
    div > :global(button) {
      gap: 0.25em;
      padding: 0 0.25rem;
      font-size: 0.86rem;
    }
  }
</style>
