<!-- @component One line about the clues, which gives nothing away. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { ProperGrade } from '../../../src-shared/ipc/solve.ts';
  import { digitsIn } from '../../../src-shared/puzzle/board-state.ts';
  import { cageTotal, gridTotal } from '../../../src-shared/puzzle/cages.ts';
  import { filledCount } from '../../../src-shared/puzzle/grid.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { NO_REGION, uncagedCells } from './draft-rules.ts';
  import { editor } from './editor.svelte.ts';

  /** Techniques by family, since their own names mean little to a newspaper's reader. */
  const FAMILIES = {
    singles: /^(naked|hidden)-single|full-house/,
    locked: /pointing|claiming/,
    totals: /innie|rule-of-45|cage-splitting/,
    cages: /cage/,
    pairs: /(naked|hidden)-pair/,
    triples: /triple/,
    quads: /quad/,
  };

  const { standing, draft } = $derived(editor);
  const { rules, layer, photo } = $derived(draft);
  const IMPROPER = ['faulty', 'drawing', 'cancelled', 'lookalike'];
  const count = $derived(draft.board.filter(({ given }) => given).length);

  function gradeText({ level, hardest }: ProperGrade): string {
    const values = { level: t(`level.${level}`) };
    if (level === 'evil') return t('solve.oneSolutionNeeds', { ...values, needs: 'chains' });
    if (!hardest) return t('solve.oneSolution', values);
    const [needs] = Object.entries(FAMILIES).find(([, ids]) => ids.test(hardest)) ?? ['other'];
    return t('solve.oneSolutionNeeds', { ...values, needs });
  }
</script>

{#if photo && standing && IMPROPER.includes(standing.kind)}
  <p class="bad"><CircleAlert />{t('scan.noSingleSolution')}</p>
{:else if layer === 'cages' && standing?.grade.status !== 'unique'}
  <p class="soft figures">
    {t('cages.tally', {
      count: uncagedCells(rules).length,
      total: cageTotal(rules.cages ?? []),
      needed: gridTotal(rules.size),
    })}
  </p>
{:else if layer === 'regions' && standing?.grade.status !== 'unique'}
  <p class="soft figures">
    {t('regions.tally', {
      count: [...(rules.regions ?? '')].filter((r) => r === NO_REGION).length,
    })}
  </p>
{:else if !standing || standing.kind === 'empty'}
  <p class="soft">{t('solve.subtitle')}</p>
{:else if standing.kind === 'pending'}
  <p class="soft" aria-hidden="true">{t('solve.pending')}</p>
{:else if standing.kind === 'typing'}
  <!-- The board speaks each key already. -->
  <p class="soft" aria-hidden="true">{t('solve.cluesSoFar', { count })}</p>
{:else if standing.kind !== 'complete' && standing.grade.status === 'unique'}
  <p class="good"><CircleCheck />{gradeText(standing.grade)}</p>
{:else if standing.kind === 'complete' || standing.kind === 'one-layer'}
  <p class="soft">{t('solve.digitCount', { count: filledCount(digitsIn(draft.board)) })}</p>
{:else}
  <p class="soft">{t('solve.clueCount', { count })}</p>
{/if}

<style>
  .good,
  .bad {
    display: flex;
    gap: 0.4em;
    color: var(--right);
    font-weight: 500;
  }

  .bad {
    color: var(--wrong);
  }

  p :global(svg) {
    flex: none;
    width: 1.1em;
    height: 1.45em;
  }
</style>
