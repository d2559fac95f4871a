<!-- @component Says how an attempt stands, giving away one stage more each time it is asked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cell } from '../../src-shared/puzzle/cells.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { cellText, housesText } from '../../src-shared/text/places.ts';
  import { capitalised, counted } from '../../src-shared/text/wording.ts';
  import { keepFocus } from '../ui/focus.ts';
  import AdviceCard from './AdviceCard.svelte';

  interface Props {
    layout: Layout;
    wrong: readonly Cell[];
    /** How many cells are still blank. */
    empty: number;
    /** 0: is anything wrong; 1: how many; 2: in which box; 3: which cell. */
    stage?: number;
    /** What to draw on the board. */
    onmarks: (marks: Marks | undefined) => void;
    onclose: () => void;
    /** Further buttons, shown when something is wrong. */
    remedies?: Snippet;
  }

  let { layout, wrong, empty, stage = $bindable(0), onmarks, onclose, remedies }: Props = $props();

  const QUESTIONS = ['How many?', 'Which box?', 'Which cell?'];
  const CELLS_NAMED = 6;

  const boxes = $derived([...new Set(wrong.map(layout.regionOf))].sort((a, b) => a - b));
  const count = $derived(`${counted(wrong.length, 'answer is', 'answers are')} wrong`);
  const cellList = $derived(
    [
      ...wrong.slice(0, CELLS_NAMED).map((cell) => cellText(layout, cell)),
      ...(wrong.length > CELLS_NAMED ? ['and the others marked'] : []),
    ].join('; '),
  );

  $effect(() => {
    if (stage === 2) {
      onmarks({ houses: boxes.map((house) => ({ house, tone: 'remove' })) });
    } else if (stage > 2) onmarks({ cells: wrong.map((cell) => ({ cell, tone: 'remove' })) });
    return () => onmarks(undefined);
  });
</script>

{#if wrong.length > 0}
  <AdviceCard title={stage === 0 ? 'Something is wrong' : count} mood="bad" {onclose}>
    <p>
      {#if stage === 0}
        At least one of your answers is not in the solution.
      {:else if stage === 1}
        Can you find {wrong.length === 1 ? 'it' : 'them'} yourself?
      {:else if stage === 2}
        Look in {housesText(layout, boxes)}, outlined on the board.
      {:else}
        {capitalised(cellList)}.
      {/if}
    </p>
    {#snippet actions()}
      {#if stage < QUESTIONS.length}
        <button onmousedown={keepFocus} onclick={() => stage++}>{QUESTIONS[stage]}</button>
      {/if}
      {@render remedies?.()}
    {/snippet}
  </AdviceCard>
{:else if empty > 0}
  <AdviceCard title="Right so far" mood="good" {onclose}>
    <p>Every digit so far is in the solution. {counted(empty, 'cell')} to go.</p>
  </AdviceCard>
{:else}
  <AdviceCard title="All correct" mood="good" {onclose}>
    <p>The puzzle is complete, and every answer is right. Well done.</p>
  </AdviceCard>
{/if}
