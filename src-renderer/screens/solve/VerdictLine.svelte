<!-- @component One line about the clues, which gives nothing away. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import type { ProperGrade } from '../../../src-shared/ipc/solve.ts';
  import { digitsIn } from '../../../src-shared/puzzle/board-state.ts';
  import { filledCount } from '../../../src-shared/puzzle/grid.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { editor } from './editor.svelte.ts';

  /** Techniques by family, since their own names mean little to a newspaper's reader. */
  const FAMILIES = {
    singles: /single|full-house/,
    locked: /pointing|claiming/,
    pairs: /(naked|hidden)-pair/,
    triples: /triple/,
    quads: /quad/,
    fish: /x-wing|swordfish|jellyfish/,
    wings: /wing/,
    uniqueness: /(unique|hidden)-rectangle|bug/,
    colouring: /colouring/,
  };

  const { standing, draft } = $derived(editor);
  const count = $derived(draft.board.filter(({ given }) => given).length);

  function gradeText({ level, hardest }: ProperGrade): string {
    const values = { level: t(`level.${level}`) };
    if (level === 'evil') return t('solve.oneSolutionNeeds', { ...values, needs: 'chains' });
    if (!hardest) return t('solve.oneSolution', values);
    const [needs] = Object.entries(FAMILIES).find(([, ids]) => ids.test(hardest)) ?? ['other'];
    return t('solve.oneSolutionNeeds', { ...values, needs });
  }
</script>

{#if !standing || standing.kind === 'empty'}
  <p class="soft">{t('solve.subtitle')}</p>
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
  .good {
    display: flex;
    gap: 0.4em;
    color: var(--right);
    font-weight: 500;
  }

  .good :global(svg) {
    flex: none;
    width: 1.1em;
    height: 1.45em;
  }
</style>
