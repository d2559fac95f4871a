<!-- @component The list, between its column titles and its buttons. -->
<script lang="ts">
  import type { LibraryOverview } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Actions from './Actions.svelte';
  import { columnsFor, tracksOf } from './columns.ts';
  import EntryList from './EntryList.svelte';
  import ListHeader from './ListHeader.svelte';
  import { listing } from './listing.svelte.ts';

  interface Props {
    overview: LibraryOverview;
    ids: Uint32Array;
    ongenerate: () => void;
  }

  const { overview, ids, ongenerate }: Props = $props();

  let actionBar = $state<Actions>();
  let width = $state(0);
  let tenRem = $state(160);

  const columns = $derived(columnsFor((10 * width) / tenRem, overview.kinds.length > 1));
  const longest = $derived(Math.max(0, ...overview.collections.map(({ count }) => count)));
</script>

<div
  class="card table"
  style:--columns={tracksOf(columns)}
  style:--number-width="max(2.5rem, {String(longest).length + 0.5}ch)"
  bind:clientWidth={width}
>
  <div class="measure" bind:offsetWidth={tenRem}></div>
  <ListHeader {ids} {columns} />
  {#if ids.length > 0}
    <EntryList {ids} {columns} oncommand={(command) => actionBar?.run(command)} />
  {:else}
    <div class="nothing">
      {#if listing.isFiltered}
        <EmptyState
          title={t('library.noMatch')}
          message={overview.unrated > 0 ? t('library.moreMayMatch') : undefined}
        >
          <button onclick={() => listing.showAll()}>{t('library.clearFilters')}</button>
        </EmptyState>
      {:else if overview.generating}
        <EmptyState title={t('library.onTheirWay')} busy />
      {:else}
        <EmptyState
          title={t('library.emptyCollection')}
          message={t('library.emptyCollectionAdvice')}
        >
          <button class="primary" onclick={ongenerate}>{t('library.generate.title')}</button>
        </EmptyState>
      {/if}
    </div>
  {/if}
  <Actions {ids} bind:this={actionBar} />
</div>

<style>
  .table {
    --row-height: clamp(2.6rem, 7vh, 4rem);
    --column-gap: 0.6rem;

    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding: 0;
    overflow: hidden;
  }

  .measure {
    width: 10rem;
  }

  .nothing {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
  }
</style>
