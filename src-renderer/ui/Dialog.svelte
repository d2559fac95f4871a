<!-- @component A modal dialog, open for as long as it is mounted. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import { t } from '../../src-shared/text/index.ts';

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

  const CONTROLS = ':is(button, select, input:not([type=radio]), input:checked):enabled';

  function showModal(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    // Content that scrolls takes the focus ahead of the controls in it.
    const content = dialog.querySelector('.content:focus');
    content?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }
</script>

<dialog aria-labelledby={titleId} style:width {onclose} {@attach showModal}>
  <h2 id={titleId}>{title}</h2>
  <div class="content stack">{@render children()}</div>
  {#if actions}<div class="actions cluster">{@render actions()}</div>{/if}
  <button class="close quiet compact" aria-label={t('control.close')} onclick={onclose}>
    <X />
  </button>
</dialog>

<style>
  dialog {
    --edge: min(1.3rem, 2.8vh);

    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2 * var(--margin));
    padding: var(--edge) 0;
    border: 1px solid var(--rule);
    border-radius: 0.8rem;
    background: var(--paper);
    box-shadow: var(--shadow);
    color: inherit;
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    gap: calc(var(--edge) * 0.6);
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
    outline: none;
  }

  /* It takes the keyboard only in order to scroll, and a ring would box in the whole dialog. */
  .content:focus-visible {
    scrollbar-color: var(--pen) transparent;
  }

  .actions {
    justify-content: end;
    padding: 0.3rem 1.5rem 0;
  }

  .close {
    position: absolute;
    top: calc(var(--edge) - 0.3rem);
    right: 0.9rem;
  }
</style>
