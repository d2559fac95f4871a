<!-- @component Stands in for the board until a position has been made. -->
<script lang="ts">
  import EmptyState from '../../ui/EmptyState.svelte';
  import type { Exercises } from './exercises.svelte.ts';

  const { exercises }: { exercises: Exercises } = $props();
</script>

{#if exercises.problem}
  <EmptyState title="No position could be made" message={exercises.problem}>
    <button onclick={() => exercises.next()}>Try again</button>
  </EmptyState>
{:else}
  <EmptyState busy title="Setting up the board…" />
{/if}
