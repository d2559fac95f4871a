<!-- @component Says for as long as it is true that nothing is being saved, and what became of replaced data. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import { onMount } from 'svelte';
  import {
    isLasting,
    OBSTACLE_WORDS,
    type StorageStatus,
  } from '../../src-shared/storage-status.ts';
  import { call, on } from '../services/api.ts';
  import { backUp } from '../services/back-up.ts';
  import { toast } from '../ui/toasts.svelte.ts';

  let status = $state.raw<StorageStatus>({ obstacle: null, notice: null });
  let dismissed = $state<string | null>(null);

  function show(next: StorageStatus): void {
    if (status.obstacle && !next.obstacle) toast('Saving has resumed. Everything is saved.');
    status = next;
  }

  onMount(() => void call('storage.status').then(show));
  $effect(() => on('storage.status', show));
</script>

{#if status.obstacle}
  <div class="notice unsaved small" role="alert">
    <CircleAlert size="1.3em" />
    <p><strong>Not being saved.</strong> {OBSTACLE_WORDS[status.obstacle]}</p>
    {#if !isLasting(status.obstacle)}
      <button class="compact" onclick={backUp}>Back up elsewhere…</button>
    {/if}
  </div>
{/if}
{#if status.notice && status.notice !== dismissed}
  <div class="notice small" role="alert">
    <Info size="1.3em" />
    <p>{status.notice}</p>
    <button class="compact" onclick={() => (dismissed = status.notice)}>Dismiss</button>
  </div>
{/if}

<style>
  .notice {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: var(--gap);
    min-height: 2.9rem;
    padding: 0.4rem var(--margin);
    border-bottom: 1px solid var(--rule);
    background: var(--hint);
    overflow-wrap: anywhere;
  }

  .unsaved {
    background: var(--wrong-fill);
  }
</style>
