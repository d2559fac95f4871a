<!-- @component The list's column titles, which sort it, and the box that selects all of it. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { SORTS, type Sort } from '../../../src-shared/library.ts';
  import { between } from './selection.ts';
  import { listing } from './listing.svelte.ts';

  const { ids }: { ids: Uint32Array } = $props();

  const TITLES: Record<Sort, string> = {
    order: 'No.',
    name: 'Name',
    level: 'Level',
    technique: 'Hardest step',
    clues: 'Clues',
    played: 'Played',
  };

  const isAll = $derived(ids.length > 0 && listing.chosen.length === ids.length);
  const { sort, descending } = $derived(listing.query);
</script>

<div role="group" aria-label="Sort by">
  <input
    type="checkbox"
    aria-label="Select all"
    checked={isAll}
    indeterminate={!isAll && listing.chosen.length > 0}
    onchange={() => (listing.selected = between(isAll ? new Uint32Array() : ids, 0, ids.length))}
  />
  {#each SORTS as column (column)}
    <button
      class={['small', { current: column === sort }]}
      onclick={() =>
        listing.changeQuery({ sort: column, descending: column === sort && !descending })}
    >
      {TITLES[column]}
      {#if column === sort}
        {#if descending}<ArrowDown />{:else}<ArrowUp />{/if}
        <span class="visually-hidden">{descending ? 'descending' : 'ascending'}</span>
      {/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: 0.7rem;
    overflow: hidden;
    border-bottom: 1px solid var(--rule);
    scrollbar-gutter: stable;
  }

  input {
    justify-self: end;
  }

  button {
    justify-content: start;
    gap: 0.1em;
    min-height: 2.3rem;
    padding: 0;
    border: none;
    background: none;
    color: var(--soft-ink);
    outline-offset: -2px;
  }

  button:hover,
  .current {
    color: var(--ink);
  }
</style>
