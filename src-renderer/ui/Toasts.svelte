<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import { t } from '../../src-shared/text/index.ts';
  import { currentToast, dismissToast } from './toasts.svelte.ts';

  const shown = $derived(currentToast());

  function act(): void {
    const run = shown?.action?.run;
    dismissToast();
    run?.();
  }
</script>

<aside aria-label={t('control.messages')} aria-live="polite">
  {#if shown}
    {#key shown}
      <!-- A popover, so that it shows above an open dialog. -->
      <div class={shown.kind} popover="manual" {@attach (element) => element.showPopover()}>
        {#if shown.kind === 'problem'}<CircleAlert size="1.2em" />{/if}
        <p>{shown.message}</p>
        {#if shown.action}
          <button class="compact" onclick={act}>{shown.action.label}</button>
        {/if}
        <button class="quiet compact" aria-label={t('control.dismiss')} onclick={dismissToast}>
          <X />
        </button>
      </div>
    {/key}
  {/if}
</aside>

<style>
  /* A row of buttons at the foot of a screen keeps clear of it by taking the anchor's name. */
  div {
    inset: auto 0 calc(anchor(--below-toasts top, 0.9rem) + 0.5rem);
    display: flex;
    align-items: center;
    gap: var(--gap);
    max-width: min(38rem, 90vw);
    padding: 0.45rem 0.45rem 0.45rem 1rem;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--ink);
    overflow-wrap: anywhere;
  }

  .problem {
    border-color: var(--wrong);
  }

  .problem > :global(svg) {
    flex: none;
    color: var(--wrong);
  }
</style>
