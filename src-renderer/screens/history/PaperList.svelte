<!-- @component The puzzles that were checked on Solve. With none, it shows nothing. -->
<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { dayOf } from '../../../src-shared/game/days.ts';
  import type { Paper } from '../../../src-shared/ipc/paper.ts';
  import { layoutFor } from '../../../src-shared/puzzle/board-text.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import Thumbnail from '../../board/Thumbnail.svelte';
  import { call } from '../../services/api.ts';
  import { dayText, hourText } from '../../services/dates.ts';
  import { go } from '../../services/navigation.svelte.ts';
  import { loadPaper, paperSummary, paperTitle } from '../../services/papers.ts';
  import Confirm from '../../ui/Confirm.svelte';
  import { asked } from './asked.svelte.ts';

  const PAGE = 10;

  let skip = $state(0);
  let removed = $state(0);
  let deleting = $state.raw<Paper>();
  let heading = $state<HTMLElement>();

  const found = asked(() => (void removed, call('solve.papers', { skip, count: PAGE })));
  const { papers, total } = $derived(found.value ?? { papers: [], total: 0 });
  const titleOf = ({ board, startedAt }: Paper): string => paperTitle(board.name, startedAt);

  async function remove({ key }: Paper): Promise<void> {
    await call('solve.removePaper', key);
    if (papers.length === 1) skip = Math.max(0, skip - PAGE);
    removed++;
    // The button that had the keyboard has gone with its row.
    heading?.focus({ preventScroll: true });
  }
</script>

{#if total > 0 || found.problem}
  <section class="card stack" aria-label={t('paper.list')}>
    <h2 tabindex="-1" bind:this={heading}>{t('paper.list')}</h2>
    {#if found.problem}<p class="soft">{found.problem}</p>{/if}
    <table aria-label={t('paper.list')}>
      <thead>
        <tr>
          <th>{t('paper.puzzle')}</th><th>{t('paper.date')}</th><th>{t('paper.result')}</th>
          <th><span class="visually-hidden">{t('paper.actions')}</span></th>
        </tr>
      </thead>
      <tbody>
        {#each papers as paper (paper.key)}
          {const { board, startedAt } = $derived(paper)}
          <tr>
            <th scope="row">
              <div class="puzzle">
                <div class="thumbnail">
                  <Thumbnail
                    layout={layoutFor(board)}
                    givens={board.givens}
                    digits={board.digits}
                    label={t('paper.puzzle')}
                  />
                </div>
                <span title={titleOf(paper)}>{titleOf(paper)}</span>
              </div>
            </th>
            <td>
              {dayText(dayOf(startedAt))} <span class="soft small">{hourText(startedAt)}</span>
            </td>
            <td>{paperSummary(paper)}</td>
            <td class="actions">
              <button
                class="compact"
                onclick={async () => go('solve', { paper: await loadPaper(paper) })}
              >
                {t('paper.reopen')}
              </button>
              <button
                class="quiet compact"
                aria-label={t('paper.delete')}
                title={t('paper.delete')}
                onclick={() => (deleting = paper)}
              >
                <Trash />
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    {#if total > PAGE}
      <div class="cluster">
        <p class="soft small figures" aria-live="polite">
          {t('paper.range', { first: skip + 1, last: Math.min(total, skip + PAGE), total })}
        </p>
        <button class="compact" disabled={skip === 0} onclick={() => (skip -= PAGE)}>
          {t('paper.newer')}
        </button>
        <button class="compact" disabled={skip + PAGE >= total} onclick={() => (skip += PAGE)}>
          {t('paper.older')}
        </button>
      </div>
    {/if}
  </section>
{/if}

{#if deleting}
  {const paper = $derived(deleting)}
  <Confirm
    title={t('paper.deleteTitle')}
    message={t('paper.deleteDetail', { name: titleOf(paper) })}
    action={t('paper.deleteAction')}
    onconfirm={() => remove(paper)}
    onclose={() => (deleting = undefined)}
  />
{/if}

<style>
  h2 {
    outline: none;
  }

  th {
    position: relative;
  }

  tbody :is(th, td) {
    padding-block: 0.35rem;
  }

  .puzzle {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    font-weight: 500;
  }

  .puzzle span {
    max-width: 24vw;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .thumbnail {
    flex: none;
    width: 2.1rem;
  }

  .actions {
    padding-right: 0;
    text-align: right;
    white-space: nowrap;
  }

  .actions button {
    vertical-align: middle;
  }

  .cluster p {
    margin-right: auto;
  }
</style>
