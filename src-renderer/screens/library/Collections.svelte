<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { LibraryOverview } from '../../../src-shared/library.ts';
  import { numberText, t } from '../../../src-shared/text/index.ts';
  import { shownName } from '../../services/shown-name.ts';
  import { listing } from './listing.svelte.ts';

  const { overview }: { overview: LibraryOverview } = $props();

  const all = $derived({
    id: undefined,
    name: t('library.all'),
    count: overview.total,
    unfinishedOf: null,
  });
</script>

<ul aria-label={t('library.collections')}>
  {#each [all, ...overview.collections] as { id, name, count, unfinishedOf } (id)}
    <li>
      <button
        title={shownName(name)}
        aria-current={id === listing.query.collection}
        onclick={() => listing.changeQuery({ collection: id })}
      >
        <span class="name">{shownName(name)}</span>
        {#if unfinishedOf !== null}
          <TriangleAlert size="1em" role="img" aria-label={t('library.unfinishedMark')} />
        {/if}
        <span class="soft small figures">{numberText(count)}</span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    flex: 1;
    min-height: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }

  button {
    justify-content: space-between;
    width: 100%;
    min-height: 2.4rem;
    padding: 0 0.7rem;
    border-color: transparent;
    background: none;
    font-weight: 400;
    outline-offset: -2px;
  }

  button:hover {
    background: var(--well);
  }

  button[aria-current='true'] {
    border-color: var(--rule);
    background: var(--card);
    font-weight: 600;
  }

  button > :global(svg) {
    flex: none;
  }

  .name {
    margin-right: auto;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .figures {
    font-weight: 400;
  }
</style>
