<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    detail?: string;
    /** The id of the control, where a click on the label should work it. */
    control?: string;
    children: Snippet;
  }

  const { label, detail, control, children }: Props = $props();
</script>

<div class="setting cluster">
  <div class="words">
    {#if control}<label for={control}>{label}</label>{:else}{label}{/if}
    {#if detail}<p class="soft small">{detail}</p>{/if}
  </div>
  {@render children()}
</div>

<style>
  .setting {
    min-height: 3rem;
    padding: 0.5rem 0;
    border-top: 1px solid var(--rule);
  }

  .words {
    flex: 1 1 10rem;
  }
</style>
