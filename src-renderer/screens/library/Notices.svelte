<!-- @component How generating and importing are getting on, and afterwards what came of an import. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { shownName } from '../../services/shown-name.ts';
  import { summaryOf } from './import-words.ts';
  import { importChosenFile } from './importing.ts';
  import ImportProblems from './ImportProblems.svelte';
  import { listing } from './listing.svelte.ts';

  /** Of the whole bar: reading is the quick part. */
  const READING_SHARE = 0.2;

  const reports = $derived(listing.overview?.reports ?? []);
  const withProblems = $derived(reports.filter(({ problemCount }) => problemCount > 0));
  let isListing = $state(false);
</script>

{#if listing.overview?.generating}
  {const { made, count } = $derived(listing.overview.generating)}
  <div class="card">
    <p class="file figures">{t('library.generate.made', { made, count })}</p>
    <progress aria-label={t('library.generate.progress')} value={made} max={count}></progress>
    <button class="compact" onclick={() => call('library.stopGenerating')}>
      {t('library.generate.stop')}
    </button>
  </div>
{/if}
{#if listing.importing}
  {const { file, phase, share } = $derived(listing.importing)}
  <div class="card">
    <p class="file">{t(`library.import.${phase}`, { file })}</p>
    <progress
      aria-label={t('library.import.progress')}
      value={phase === 'reading'
        ? share * READING_SHARE
        : READING_SHARE + share * (1 - READING_SHARE)}
    ></progress>
    <button
      class="compact"
      disabled={phase === 'cancelling'}
      onclick={() => call('library.cancelImport')}
    >
      {t('control.cancel')}
    </button>
  </div>
{/if}
<div class={{ 'visually-hidden': listing.importing || reports.length === 0 }} role="status">
  {#if !listing.importing && reports.length > 0}
    <div class={['card', { warning: withProblems.length > 0 }]}>
      {#if withProblems.length > 0}<TriangleAlert size="1.2em" />{:else}<CircleCheck
          size="1.2em"
        />{/if}
      <p class="summary">{summaryOf(reports)}</p>
      {#if withProblems.length > 0}<button class="compact" onclick={() => (isListing = true)}>
          {t('library.import.showProblems')}
        </button>{/if}
      <button class="quiet compact" onclick={() => call('library.dismissReports')}>
        {t('control.dismiss')}
      </button>
    </div>
  {/if}
</div>
{#each listing.overview?.collections ?? [] as { id, name, count, unfinishedOf } (id)}
  {#if unfinishedOf !== null && !listing.importing}
    <div class="card warning">
      <TriangleAlert size="1.2em" />
      <p class="summary">
        {t('library.unfinished', { name: shownName(name), count, expected: unfinishedOf })}
      </p>
      <button class="compact" onclick={importChosenFile}>{t('library.finishImport')}</button>
      <button class="quiet compact" onclick={() => call('library.keepUnfinished', id)}>
        {t('library.keepUnfinished')}
      </button>
    </div>
  {/if}
{/each}

{#if isListing}<ImportProblems reports={withProblems} onclose={() => (isListing = false)} />{/if}

<style>
  .card {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.5rem 0.6rem 0.5rem 1rem;
  }

  .card > :global(svg) {
    flex: none;
  }

  .warning {
    background: var(--hint);
  }

  .file {
    max-width: 45%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  progress,
  .summary {
    flex: 1;
    overflow-wrap: anywhere;
  }

  @media (height < 560px) {
    .card {
      padding: 0.1rem 0.3rem 0.1rem 0.7rem;
      font-size: 0.88rem;
    }
  }
</style>
