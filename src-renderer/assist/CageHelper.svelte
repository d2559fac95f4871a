<!-- @component The selected cage's combinations or, where several cages are selected, their sum. -->
<script lang="ts">
  import type { CombinationStrike } from '../../src-shared/editing/actions.ts';
  import { cageCombinations } from '../../src-shared/editing/combinations.ts';
  import type { BoardState } from '../../src-shared/puzzle/board-state.ts';
  import { cagesHolding, cageTotal } from '../../src-shared/puzzle/cages.ts';
  import type { Cell } from '../../src-shared/puzzle/cells.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { keepFocus } from '../ui/focus.ts';
  import { MOST_LISTED, spacedDigits } from './cage-words.ts';

  interface Props {
    layout: Layout;
    board: BoardState;
    selection: readonly Cell[];
    onstrike: (strike: CombinationStrike) => unknown;
  }

  const { layout, board, selection, onstrike }: Props = $props();

  const cages = $derived(cagesHolding(layout.rules, selection));
  const cells = $derived(cages.flatMap((cage) => cage.cells));
  const others = $derived(cells.filter((cell) => !selection.includes(cell)).length);
  const all = $derived(cages.length === 1 ? cageCombinations(layout, board, cages[0]) : []);
  const fitting = $derived(all.filter(({ ruledOut }) => !ruledOut));
  const listed = $derived(all.length > MOST_LISTED ? fitting : all);
</script>

<div class="helper">
  <div aria-live="polite" aria-atomic="true">
    {#if cages.length > 1}
      <h2>{t('cageHelper.total', { count: cages.length, sum: cageTotal(cages) })}</h2>
      <p class="figures" aria-hidden="true">{cages.map(({ sum }) => sum).join(' + ')}</p>
      <p class="soft small">
        {others > 0
          ? t('cageHelper.moreCells', { count: cells.length, others })
          : t('cageHelper.cells', { count: cells.length })}
      </p>
    {/if}
  </div>
  {#if cages.length === 1}
    <h2>{t('cageHelper.title', { sum: cages[0].sum, count: cells.length })}</h2>
    <div class="combinations" role="group" aria-label={t('cageHelper.combinations')}>
      {#each listed.slice(0, MOST_LISTED) as { digits, ruledOut, struck } (digits)}
        {const text = $derived(spacedDigits(digits))}
        {#if ruledOut}
          <s
            class="figures"
            role="img"
            aria-label={t('cageHelper.ruledOut.name', { digits: text })}
            title={t('cageHelper.ruledOut')}
          >
            {text}
          </s>
        {:else}
          <button
            class="figures"
            aria-pressed={struck}
            title={t(struck ? 'cageHelper.restore' : 'cageHelper.strike')}
            onmousedown={keepFocus}
            onclick={() => onstrike({ type: 'strike-combination', cell: cells[0], digits })}
          >
            {text}
          </button>
        {/if}
      {/each}
      {#if listed.length > MOST_LISTED}
        <span class="soft small">
          {t('cageHelper.more', { count: listed.length - MOST_LISTED })}
        </span>
      {/if}
    </div>
    {#if fitting.length === 0}<p class="soft small">{t('cageHelper.noneLeft')}</p>{/if}
  {/if}
</div>

<style>
  h2 {
    font: 600 1rem/1.5 var(--sans);
  }

  .combinations {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3rem;
    margin: 0.3rem 0;
  }

  button,
  s {
    display: inline-flex;
    align-items: center;
    min-height: 1.9rem;
    padding: 0 0.65rem;
    border-radius: 1rem;
    font-weight: 450;
    white-space: nowrap;
  }

  /* One that the player struck out keeps its frame: it can be brought back. */
  button[aria-pressed='true'],
  s {
    background: var(--well);
    box-shadow: none;
    color: var(--soft-ink);
    text-decoration: line-through;
  }

  button[aria-pressed='true'] {
    border-color: var(--soft-ink);
  }

  s {
    border: 1px solid transparent;
  }
</style>
