<!-- @component The last few puzzles that were checked. History has them all. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Paper } from '../../../src-shared/ipc/paper.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { call } from '../../services/api.ts';
  import { hourText } from '../../services/dates.ts';
  import { loadPaper, paperSummary, paperTitle } from '../../services/papers.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import { editor } from './editor.svelte.ts';

  const SHOWN = 4;

  let papers = $state.raw<readonly Paper[]>([]);

  const titles = $derived(papers.map(({ board, startedAt }) => paperTitle(board.name, startedAt)));
  const isShared = (title: string): boolean => titles.indexOf(title) !== titles.lastIndexOf(title);

  $effect(() => {
    void editor.keptCount;
    void call('solve.papers', { skip: 0, count: SHOWN }).then((found) => (papers = found.papers));
  });
</script>

{#if papers.length > 0}
  <section aria-label={t('solve.recent')}>
    <h2>{t('solve.recent')}</h2>
    {#each papers as paper, index (paper.key)}
      {const { kind } = $derived(paper.outcome)}
      <button
        class="quiet"
        onmousedown={keepFocus}
        onclick={async () => editor.reopen(await loadPaper(paper))}
      >
        {#if kind === 'correct'}<CircleCheck
          />{:else if kind === 'mistakes' || kind === 'faulty'}<CircleAlert />{:else}<Pencil />{/if}
        <span class="title" title={titles[index]}>
          {titles[index]}
          {#if isShared(titles[index])}<span class="soft small">
              {hourText(paper.startedAt)}
            </span>{/if}
        </span>
        <span class="small">{paperSummary(paper)}</span>
      </button>
    {/each}
  </section>
{/if}

<style>
  h2 {
    margin-block: 0.2rem;
    font-size: 1.08rem;
  }

  button {
    display: flex;
    width: 100%;
    min-height: 2.1rem;
    padding: 0 0.3rem;
    font-weight: 400;
  }

  .title {
    flex: 1;
    overflow: hidden;
    color: var(--ink);
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
