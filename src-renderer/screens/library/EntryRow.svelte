<!-- @component The cells of one row of the list. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Entry, Sort } from '../../../src-shared/library.ts';
  import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
  import { ratingText } from '../../../src-shared/text/figures.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { shownName } from '../../services/shown-name.ts';
  import {
    isImproper,
    kindWords,
    levelWords,
    playedWords,
    techniqueWords,
    titleOf,
  } from './entry-words.ts';

  interface Props {
    entry: Entry;
    columns: readonly Sort[];
    showsCollection: boolean;
  }

  const { entry, columns, showsCollection }: Props = $props();

  const { board } = $derived(entry);
  const rating = $derived(entry.grade?.rating ? ratingText(entry.grade.rating) : undefined);
  /** What has no column of its own goes under the name. */
  const details = $derived(
    [
      board.rules && !columns.includes('kind') && kindWords(entry),
      showsCollection && shownName(entry.collection),
    ]
      .filter(Boolean)
      .join(' · '),
  );
</script>

{#snippet figure(shown: string | number, spoken: string)}
  <span class="figures" aria-hidden="true">{shown}</span>
  <span class="visually-hidden">{spoken}</span>
{/snippet}

<span class="soft figures">{entry.number}</span>
<span class="name">
  <span class="thumbnail" aria-hidden="true">
    <Thumbnail
      layout={layoutFor(board)}
      givens={board.givens}
      digits={board.digits}
      covered={entry.played === 'playing'}
      label=""
    />
  </span>
  <span>
    <span class="title" title={titleOf(entry)}><bdi>{titleOf(entry)}</bdi></span>
    {#if details}<span class="soft small" title={details}>{details}</span>{/if}
  </span>
</span>
{#if columns.includes('kind')}<span>{kindWords(entry)}</span>{/if}
{#if isImproper(entry)}
  <span class="improper">
    <TriangleAlert size="1.1em" />
    <span>
      <span>{levelWords(entry)}</span>
      <span class="soft small">{techniqueWords(entry)}</span>
    </span>
  </span>
{:else}
  <span class={{ soft: !entry.grade }}>{levelWords(entry)}</span>
  <span title={techniqueWords(entry)}>{techniqueWords(entry)}</span>
{/if}
{#if columns.includes('rating')}
  <span class="soft">
    {#if rating}{@render figure(rating, t('level.explainer.rating', { rating }))}{/if}
  </span>
{/if}
{#if columns.includes('clues')}
  <span>{@render figure(entry.clues, t('library.cluesSpoken', { count: entry.clues }))}</span>
{/if}
<span title={playedWords(entry)}>{playedWords(entry)}</span>

<style>
  span {
    display: block;
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .name,
  .improper {
    display: flex;
    align-items: center;
    gap: 0.6rem;
  }

  .thumbnail {
    flex: none;
    width: calc(var(--row-height) - 0.35rem);
    padding: 1px;
  }

  .title {
    font-weight: 500;
  }

  /* It takes the columns of the level and the hardest step. */
  .improper {
    grid-column: span 2;
    color: var(--wrong);
  }

  .improper > :global(svg) {
    flex: none;
  }
</style>
