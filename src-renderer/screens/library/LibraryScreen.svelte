<script lang="ts">
  import { onMount } from 'svelte';
  import type { LibraryOverview } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { onCommands, runCommand } from '../../services/commands.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import { shownName } from '../../services/shown-name.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { isDialogOpen, isTextField, onFocusLost } from '../../ui/focus.ts';
  import MoreMenu from '../../ui/MoreMenu.svelte';
  import PageLayout from '../../ui/PageLayout.svelte';
  import CollectionDialogs, { type CollectionTask } from './CollectionDialogs.svelte';
  import Collections from './Collections.svelte';
  import { undoDelete } from './deleting.ts';
  import EntryTable from './EntryTable.svelte';
  import Filters from './Filters.svelte';
  import { importChosenFile, importFile, importTransfer } from './importing.ts';
  import { listing } from './listing.svelte.ts';
  import Notices from './Notices.svelte';

  const { arrival }: { arrival?: Arrivals['library'] } = $props();

  let task = $state<CollectionTask>();

  const { overview, ids, collection, query } = $derived(listing);
  const isEmpty = $derived(overview?.collections.length === 0);
  const tasks = $derived<CollectionTask[]>(
    collection ? ['create', 'rename', 'delete'] : ['create'],
  );

  const printBooklet = (): void => runCommand('print-booklet');

  const more = $derived([
    ...tasks.map((one) => ({ label: t(`library.task.${one}`), run: () => (task = one) })),
    {
      label: t('library.keepOrder'),
      disabled: !collection || listing.isFiltered || (query.sort === 'order' && !query.descending),
      run: () => listing.keepOrder(),
    },
    { label: t('library.printBooklet'), run: printBooklet },
    { label: t('library.delete.undoLast'), disabled: !overview?.canUndo, run: undoDelete },
  ]);

  onMount(() => {
    if (arrival) void importFile(arrival.importing);
    return listing.watch();
  });

  onCommands({ undo: undoDelete });

  function subtitleOf({ total: count, unrated, ratingError }: LibraryOverview): string {
    if (count === 0) return isEmpty ? t('library.introduction') : '';
    if (unrated === 0) return t('library.count', { count });
    return ratingError
      ? t('library.ratingStopped', { count, reason: ratingError })
      : t('library.countAndUnrated', { count, unrated });
  }

  /** The list comes ahead of its Play button, and an empty state has only its own. */
  const catchFocus = (screen: HTMLElement): (() => void) =>
    onFocusLost(() =>
      screen.querySelector<HTMLElement>('[role=listbox], .primary:enabled')?.focus(),
    );

  const takesInput = (): boolean => !isDialogOpen() && !isTextField(document.activeElement);
</script>

<svelte:document
  ondrop={(event) => !isDialogOpen() && importTransfer(event, event.dataTransfer)}
  onpaste={(event) => takesInput() && importTransfer(event, event.clipboardData)}
/>

<div class={['screen', { filled: !isEmpty }]} {@attach catchFocus}>
  <PageLayout
    title={t('library.title')}
    subtitle={overview && subtitleOf(overview)}
    width="84rem"
    fills
  >
    {#snippet actions()}
      {#if overview?.ratingError}
        <button onclick={() => call('library.resumeRating')}>{t('library.resumeRating')}</button>
      {/if}
      {#if overview && !isEmpty}
        <select
          aria-label={t('library.collection')}
          bind:value={
            () => query.collection ?? null,
            (id) => listing.changeQuery({ collection: id ?? undefined })
          }
        >
          <option value={null}>{t('library.all')}</option>
          {#each overview.collections as { id, name } (id)}<option value={id}>
              {shownName(name)}
            </option>{/each}
        </select>
        <button disabled={overview.generating !== null} onclick={() => (task = 'generate')}>
          {t('library.task.generate')}
        </button>
        <button onclick={importChosenFile}>{t('library.import')}</button>
        <MoreMenu quiet items={more} />
      {:else if overview?.canUndo}
        <button onclick={undoDelete}>{t('library.delete.undoLast')}</button>
      {/if}
    {/snippet}

    <Notices />
    {#if listing.loadError}
      <EmptyState title={t('library.notRead')} message={listing.loadError}>
        <button class="primary" onclick={() => listing.reload()}>{t('control.tryAgain')}</button>
      </EmptyState>
    {:else if !overview || !ids}
      <EmptyState title={t('library.opening')} busy />
    {:else if isEmpty && listing.importing}
      <EmptyState title={t('library.onTheirWay')} message={t('library.playMeanwhile')} busy />
    {:else if isEmpty}
      <EmptyState title={t('library.empty')} message={t('library.emptyAdvice')}>
        <button class="primary" onclick={() => (task = 'generate')}>
          {t('library.task.generate')}
        </button>
        <button onclick={importChosenFile}>{t('library.import')}</button>
        <button onclick={() => (task = 'create')}>{t('library.task.create')}</button>
        <button onclick={printBooklet}>{t('library.printBooklet')}</button>
      </EmptyState>
    {:else}
      <div class="columns">
        <div class="side">
          <Collections {overview} />
          {#each tasks as one (one)}
            <button class="quiet compact" onclick={() => (task = one)}>
              {t(`library.task.${one}`)}
            </button>
          {/each}
        </div>
        <div class="stack">
          <Filters />
          <EntryTable {overview} {ids} ongenerate={() => (task = 'generate')} />
        </div>
      </div>
    {/if}
  </PageLayout>
</div>

{#if task}<CollectionDialogs {task} onclose={() => (task = undefined)} />{/if}

<style>
  .screen {
    height: 100%;
    container-type: inline-size;
  }

  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(10.4rem, 19%, 16rem) minmax(0, 1fr);
    gap: min(1.1rem, var(--margin));
    min-height: 0;
  }

  .side {
    display: flex;
    flex-direction: column;
  }

  .side button {
    justify-content: start;
    line-height: 1.15;
    text-align: left;
    white-space: normal;
  }

  select {
    display: none;
  }

  /* With no room for the list of collections, one is chosen beside the heading. */
  @container (width < 54rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }

    .side {
      display: none;
    }

    select {
      display: block;
      width: 11rem;
      min-height: 2.1rem;
      text-overflow: ellipsis;
    }

    .filled :global(.titles) {
      min-width: 0;
    }

    .filled :global(.titles p) {
      display: none;
    }
  }
</style>
