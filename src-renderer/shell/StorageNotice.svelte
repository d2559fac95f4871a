<!-- @component Says for as long as it is true that nothing is being saved, and what became of replaced data. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import Info from '@lucide/svelte/icons/info';
  import { onMount } from 'svelte';
  import { isLasting, type BackupJob, type StorageStatus } from '../../src-shared/ipc/storage.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { message } from '../../src-shared/text/message.ts';
  import { call, on } from '../services/api.ts';
  import { backUp } from '../services/back-up.ts';
  import Sentence from '../ui/Sentence.svelte';
  import Spinner from '../ui/Spinner.svelte';
  import { toast } from '../ui/toasts.svelte.ts';

  /** A quicker job would only make the screen jump. */
  const SHOW_JOB_AFTER_MS = 600;

  let status = $state.raw<StorageStatus>({ obstacle: null, notice: null });
  let job = $state<BackupJob | null>(null);
  let jobTimer: ReturnType<typeof setTimeout> | undefined;

  function showJob(next: BackupJob | null): void {
    clearTimeout(jobTimer);
    jobTimer = setTimeout(() => (job = next), next ? SHOW_JOB_AFTER_MS : 0);
  }

  function show(next: StorageStatus): void {
    if (status.obstacle && !next.obstacle) toast(t('storage.resumed'));
    status = next;
  }

  onMount(() => void call('storage.status').then(show));
  $effect(() => on('storage.status', show));
  $effect(() => on('storage.working', showJob));
</script>

{#if status.obstacle}
  <div class="notice unsaved small" role="alert">
    <CircleAlert size="1.3em" />
    <p>
      <Sentence
        message={message('storage.notSaving', {
          obstacle: message(`storage.obstacle.${status.obstacle}`),
        })}
      />
    </p>
    {#if !isLasting(status.obstacle)}
      <button class="compact" onclick={backUp}>{t('storage.backUpElsewhere')}</button>
    {/if}
  </div>
{/if}
{#if status.notice}
  <div class="notice small" role="alert">
    <Info size="1.3em" />
    <p>{t(status.notice)}</p>
    <button class="compact" onclick={() => call('storage.dismissNotice')}>
      {t('control.dismiss')}
    </button>
  </div>
{/if}
{#if job}
  <div class="notice small" role="status">
    <Spinner />
    <p>{t(`backup.working.${job}`)}</p>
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
