<!-- @component The cells of one row of the list. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Entry } from '../../../src-shared/library.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { isImproper, levelWords, playedWords, techniqueWords, titleOf } from './entry-words.ts';

  const { entry, showsCollection }: { entry: Entry; showsCollection: boolean } = $props();
</script>

<span class="thumbnail" aria-hidden="true">
  <Thumbnail layout={CLASSIC} givens={entry.board.givens} digits={entry.board.digits} label="" />
</span>
<span>
  <span class="title">{titleOf(entry)}</span>
  {#if showsCollection}<span class="soft small">{entry.collection}</span>{/if}
</span>
<span class={['level', { soft: !entry.grade, improper: isImproper(entry) }]}>
  {#if isImproper(entry)}<TriangleAlert size="1em" />{/if}
  {levelWords(entry)}
  {#if entry.grade?.rating}<span class="soft small figures">
      {entry.grade.rating.toFixed(1)}
    </span>{/if}
</span>
<span>{techniqueWords(entry)}</span>
<span class="figures">{entry.clues}<span class="visually-hidden"> clues</span></span>
<span>{playedWords(entry)}</span>

<style>
  span {
    display: block;
    overflow: hidden;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .thumbnail {
    width: min(2.4rem, 7vh);
  }

  .title {
    font-weight: 500;
  }

  .level {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }

  .improper {
    color: var(--wrong);
  }
</style>
