<!-- @component A control under its small label. A group of controls names itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    isGroup?: boolean;
    /** Its share of a row. */
    flex?: string;
    children: Snippet;
  }

  const { label, isGroup = false, flex, children }: Props = $props();
</script>

<svelte:element this={isGroup ? 'div' : 'label'} class="field" style:flex>
  <span class="soft small" aria-hidden={isGroup || undefined}>{label}</span>
  {@render children()}
</svelte:element>

<style>
  .field {
    display: flex;
    flex-direction: column;
    justify-content: end;
    gap: 0.2rem;
    min-width: 0;
  }

  .field > :global(select) {
    text-overflow: ellipsis;
  }
</style>
