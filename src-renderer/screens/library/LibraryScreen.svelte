<script lang="ts">
  import { onMount } from 'svelte';
  import type { Overview } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import { call } from '../../services/api.ts';
  import type { Arrivals } from '../../services/navigation.svelte.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { isDialogOpen, isTextField } from '../../ui/focus.ts';
  import PageLayout from '../../ui/PageLayout.svelte';
  import Actions from './Actions.svelte';
  import CollectionActions from './CollectionActions.svelte';
  import Collections from './Collections.svelte';
  import EntryList from './EntryList.svelte';
  import Filters from './Filters.svelte';
  import { importChosenFile, importFile, importTransfer } from './importing.ts';
  import ImportStatus from './ImportStatus.svelte';
  import ListHeader from './ListHeader.svelte';
  import { listing } from './listing.svelte.ts';

  const { arrival }: { arrival?: Arrivals['library'] } = $props();

  let actionBar = $state<Actions>();

  const { overview, ids } = $derived(listing);
  const isEmpty = $derived(overview?.collections.length === 0);

  onMount(() => {
    if (arrival) void importFile(arrival.importing);
    return listing.watch();
  });

  function subtitleOf({ total, unrated, ratingError }: Overview): string {
    if (total === 0) return 'Collections that you import, and puzzles that you save.';
    const rating = ratingError
      ? `rating has stopped: ${t(ratingError)}`
      : `${unrated.toLocaleString('en-GB')} still to rate`;
    return counted(total, 'puzzle') + (unrated > 0 ? ` · ${rating}` : '');
  }

  const takesInput = (): boolean => !isDialogOpen() && !isTextField(document.activeElement);
</script>

<svelte:document
  ondrop={(event) => !isDialogOpen() && importTransfer(event, event.dataTransfer)}
  onpaste={(event) => takesInput() && importTransfer(event, event.clipboardData)}
/>

<PageLayout title="Library" subtitle={overview && subtitleOf(overview)} width="80rem" fills>
  {#snippet actions()}
    {#if overview?.ratingError}<button onclick={() => call('library.resumeRating')}>
        Resume rating
      </button>{/if}
    {#if !isEmpty}<button onclick={importChosenFile}>Import…</button>{/if}
  {/snippet}

  <ImportStatus />
  {#if listing.loadError}
    <EmptyState title="The Library could not be read" message={listing.loadError}>
      <button class="primary" onclick={() => listing.reload()}>Try again</button>
    </EmptyState>
  {:else if !overview || !ids}
    <EmptyState title="Opening the Library" busy />
  {:else if isEmpty && listing.importing}
    <EmptyState
      title="Your puzzles are on their way"
      message="You can go and play meanwhile."
      busy
    />
  {:else if isEmpty}
    <EmptyState
      title="Nothing here yet"
      message="Import a file of puzzles, drop one on this window, or paste some. Nonet reads lists, spreadsheets and the files of other Sudoku programs, and rates every puzzle."
    >
      <button class="primary" onclick={importChosenFile}>Import…</button>
    </EmptyState>
  {:else}
    <div class="columns">
      <div class="stack">
        <Collections {overview} />
        {#if listing.collection}<CollectionActions collection={listing.collection} />{/if}
      </div>
      <div class="stack">
        <Filters />
        <div class="card table">
          <ListHeader {ids} />
          {#if ids.length > 0}
            <EntryList {ids} oncommand={(command) => actionBar?.run(command)} />
          {:else if listing.isFiltered}
            <EmptyState
              title="No puzzle matches"
              message={overview.unrated > 0 ? 'More may turn up as the rest are rated.' : undefined}
            >
              <button onclick={() => listing.showAll()}>Clear the filters</button>
            </EmptyState>
          {:else}
            <EmptyState title="There are no puzzles here" />
          {/if}
          <Actions {ids} bind:this={actionBar} />
        </div>
      </div>
    </div>
  {/if}
</PageLayout>

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(9.6rem, 20%, 16rem) minmax(0, 1fr);
    gap: min(1.1rem, var(--margin));
    min-height: 0;
  }

  .table {
    --columns: 1.9rem 2.7rem minmax(4rem, 3fr) minmax(5.8rem, 1.3fr) minmax(5.6rem, 2fr) 3.8rem
      minmax(4.6rem, 1fr);

    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }
</style>
