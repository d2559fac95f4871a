<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A CSS width. */
    width?: string;
    onclose: () => void;
    children: Snippet;
    /** Buttons, at the foot. */
    actions?: Snippet;
  }

  const { title, width = '30rem', onclose, children, actions }: Props = $props();
  const titleId = $props.id();

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }
</script>

<dialog aria-labelledby={titleId} style:width {onclose} {@attach showModal}>
  <h2 id={titleId}>{title}</h2>
  <div class="content stack">{@render children()}</div>
  {#if actions}<div class="actions cluster">{@render actions()}</div>{/if}
  <button class="close quiet compact" aria-label="Close" onclick={onclose}><X /></button>
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    padding: 1.3rem 0;
    border: 1px solid var(--rule);
    border-radius: 0.8rem;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: 0.8rem;
  }

  dialog::backdrop {
    background: #10121773;
  }

  h2 {
    padding: 0 3.5rem 0 1.5rem;
    font-size: 1.4rem;
    overflow-wrap: anywhere;
  }

  .content {
    min-height: 0;
    padding: 3px 1.5rem;
    overflow-y: auto;
  }

  .actions {
    justify-content: end;
    padding: 0.3rem 1.5rem 0;
  }

  .close {
    position: absolute;
    top: 1rem;
    right: 0.9rem;
  }
</style>
