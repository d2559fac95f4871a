<!-- @component Why some clues are no proper puzzle, and the likeliest slips. It never corrects by itself. -->
<script lang="ts">
  import type { Faulty } from '../../../src-shared/ipc/solve.ts';
  import type { Candidate } from '../../../src-shared/puzzle/cells.ts';
  import { filledCount, gridOf, type GridString } from '../../../src-shared/puzzle/grid.ts';
  import type { Layout } from '../../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import { counted } from '../../../src-shared/text/wording.ts';
  import AdviceCard from '../../assist/AdviceCard.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import { fixesOf } from './fixes.ts';

  interface Props {
    layout: Layout;
    givens: GridString;
    fault: Faulty;
    onmarks: (marks: Marks | undefined) => void;
    onfix: (changes: readonly Candidate[]) => void;
    onshowone: (solution: GridString) => void;
    onclose: () => void;
  }

  const { layout, givens, fault, onmarks, onfix, onshowone, onclose }: Props = $props();

  const FEWEST_CLUES = 17;
  const SHORT_LIST = 4;
  const TITLES = {
    conflict: 'A digit repeats',
    unsolvable: 'No solution: a clue looks mistyped',
    multiple: 'Several solutions: a clue is missing or wrong',
  };

  const clues = $derived(filledCount(gridOf(givens)));
  const allFixes = $derived(fixesOf(layout, givens, fault));
  const fixes = $derived(allFixes.slice(0, SHORT_LIST));
  const suspects = $derived(new Set(fixes.flatMap(({ marked }) => marked)));
  const unlisted = $derived(allFixes.length - fixes.length);

  $effect(() => {
    const undecided = fault.status === 'multiple' && clues >= FEWEST_CLUES ? fault.cells : [];
    onmarks({
      cells: [
        ...undecided
          .filter((cell) => !suspects.has(cell))
          .map((cell) => ({ cell, tone: 'extra' as const })),
        ...[...suspects].map((cell) => ({ cell, tone: 'focus' as const })),
      ],
    });
    return () => onmarks(undefined);
  });
</script>

<AdviceCard title={TITLES[fault.status]} mood="bad" {onclose}>
  <p>
    {#if fault.status === 'conflict'}
      The {fault.cells.length} underlined clues have a twin in their row, column or box.
    {:else if fault.status === 'unsolvable'}
      No digit repeats, but these {clues} clues cannot be completed.
    {:else if clues < FEWEST_CLUES}
      A proper puzzle has at least {FEWEST_CLUES} clues, and this has {clues || 'none'}.
    {:else}
      The solutions differ in {counted(fault.cells.length, 'cell')}, shaded on the board.
    {/if}
    {#if fixes.length > 0}
      Compare the marked {suspects.size === 1 ? 'cell' : 'cells'} with your paper:
    {:else if clues >= FEWEST_CLUES}
      No single change mends it, so compare each row with your paper.
    {/if}
  </p>
  {#if fixes.length > 0}
    <ul>
      {#each fixes as { where, what, action, changes } (where + what)}
        <li>
          <span>{where}: <strong>{what}</strong></span>
          <button
            class="compact"
            title="{where}: {what}"
            onmousedown={keepFocus}
            onclick={() => onfix(changes)}
          >
            {action}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if unlisted > 0}
    <p class="soft small">{counted(unlisted, 'less likely change')} would also mend it.</p>
  {/if}
  {#snippet actions()}
    {#if fault.status === 'multiple'}
      <button onmousedown={keepFocus} onclick={() => onshowone(fault.solution)}>
        Show one of them
      </button>
    {/if}
  {/snippet}
</AdviceCard>

<style>
  ul {
    display: grid;
    gap: 0.3rem;
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
  }

  strong {
    font-weight: 600;
    white-space: nowrap;
  }

  li button {
    min-width: 4.6rem;
  }
</style>
