<!-- @component A button that opens a short list of less-used actions. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';

  interface Props {
    label?: string;
    items: readonly { label: string; disabled?: boolean; run: () => unknown }[];
  }

  const { label = 'More', items }: Props = $props();
  const id = $props.id();
</script>

<button popovertarget={id} style:anchor-name="--{id}">{label}<ChevronDown /></button>
<div {id} popover style:position-anchor="--{id}">
  {#each items as { label, disabled, run } (label)}
    <button class="quiet" popovertarget={id} popovertargetaction="hide" {disabled} onclick={run}>
      {label}
    </button>
  {/each}
</div>

<style>
  div {
    inset: auto;
    margin: 0.3rem 0;
    padding: 0.3rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    position-area: bottom span-left;
    position-try-fallbacks: flip-block;
  }

  div button {
    display: flex;
    justify-content: start;
    width: 100%;
    min-height: 2.3rem;
    color: var(--ink);
  }
</style>
