<!-- @component What stands in for content that is empty, loading or failed. Children are its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Spinner from './Spinner.svelte';

  interface Props {
    title: string;
    message?: string;
    busy?: boolean;
    children?: Snippet;
  }

  const { title, message, busy = false, children }: Props = $props();
</script>

<div class="empty stack">
  {#if busy}<Spinner />{/if}
  <h2>{title}</h2>
  {#if message}<p class="soft">{message}</p>{/if}
  {#if children}<div class="cluster">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    justify-content: center;
    height: 100%;
    min-height: 12rem;
    padding: var(--margin);
    text-align: center;
  }

  p {
    max-width: 30rem;
    overflow-wrap: anywhere;
  }

  .cluster {
    justify-content: center;
    margin-top: 0.5rem;
  }
</style>
