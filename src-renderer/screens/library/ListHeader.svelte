<!-- @component The list's column titles, which sort it, and the box that selects all of it. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Sort } from '../../../src-shared/library.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import ExplainerHelp from '../../assist/ExplainerHelp.svelte';
  import { between } from './selection.ts';
  import { listing } from './listing.svelte.ts';

  const { ids, columns }: { ids: Uint32Array; columns: readonly Sort[] } = $props();

  const isAll = $derived(ids.length > 0 && listing.chosen.length === ids.length);
  const { sort, descending } = $derived(listing.query);
</script>

<div role="group" aria-label={t('library.sortBy')}>
  <input
    type="checkbox"
    aria-label={t('library.selectAll')}
    checked={isAll}
    indeterminate={!isAll && listing.chosen.length > 0}
    onchange={() => (listing.selected = between(isAll ? new Uint32Array() : ids, 0, ids.length))}
  />
  {#each columns as column (column)}
    <span class="column">
      <button
        class={['small', { current: column === sort }]}
        onclick={() =>
          listing.changeQuery({ sort: column, descending: column === sort && !descending })}
      >
        {t(`library.column.${column}`)}
        {#if column === sort}
          {#if descending}<ArrowDown />{:else}<ArrowUp />{/if}
          <span class="visually-hidden">
            {t(descending ? 'library.descending' : 'library.ascending')}
          </span>
        {/if}
      </button>
      {#if column === 'rating'}<ExplainerHelp />{/if}
    </span>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-template-columns: var(--columns);
    align-items: center;
    column-gap: var(--column-gap);
    overflow: hidden;
    border-bottom: 1px solid var(--rule);
    scrollbar-gutter: stable;
  }

  .column {
    display: flex;
    align-items: center;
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

  @media (height < 560px) {
    button {
      min-height: 1.8rem;
    }
  }
</style>
