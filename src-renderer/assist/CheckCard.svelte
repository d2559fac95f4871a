<!-- @component Says how an attempt stands, giving away one stage more each time it is asked. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Cell } from '../../src-shared/puzzle/cells.ts';
  import { recipeOf } from '../../src-shared/puzzle/kinds.ts';
  import type { Layout } from '../../src-shared/puzzle/layout.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import { t } from '../../src-shared/text/index.ts';
  import { cellsText, cellText, housesText } from '../../src-shared/text/places.ts';
  import { capitalised } from '../../src-shared/text/wording.ts';
  import { keepFocus } from '../ui/focus.ts';
  import AdviceCard from './AdviceCard.svelte';
  import Reasoning from './Reasoning.svelte';

  interface Props {
    layout: Layout;
    wrong: readonly Cell[];
    /** Whether each wrong digit repeats a clue, which leaves nothing to hunt for. */
    repeatsClues: boolean;
    /** Whether the player has entered any digit. */
    answered: boolean;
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

  let {
    layout,
    wrong,
    repeatsClues,
    answered,
    empty,
    stage = $bindable(0),
    onmarks,
    onclose,
    remedies,
  }: Props = $props();

  const MOST_CELLS_NAMED = 6;

  const questions = $derived([
    'check.next.count',
    recipeOf(layout.rules).jigsaw ? 'check.next.region' : 'check.next.box',
    'check.next.cell',
  ] as const);
  const count = $derived(wrong.length);
  const verdict = $derived(count > 0 ? 'bad' : 'good');
  const boxes = $derived([...new Set(wrong.map(layout.regionOf))].sort((a, b) => a - b));
  const title = $derived.by(() => {
    if (!answered) return t('check.nothing.title');
    if (count === 0) return t(empty > 0 ? 'check.right.title' : 'check.complete.title');
    return stage === 0 ? t('check.wrong.title') : t('check.count.title', { count });
  });
  const text = $derived.by(() => {
    if (!answered) return t('check.nothing.text');
    if (count === 0)
      return empty > 0 ? t('check.right.text', { count: empty }) : t('check.complete.text');
    if (stage === 0) return t('check.wrong.text');
    if (stage === 1) return t(repeatsClues ? 'check.count.repeats' : 'check.count.text', { count });
    if (stage === 2) return t('check.boxes', { houses: housesText(layout, boxes) });
    return count > MOST_CELLS_NAMED
      ? t('check.manyCells', { cell: cellText(layout, wrong[0]) })
      : capitalised(t('check.cells', { cells: cellsText(layout, wrong) }));
  });
  const sentences = $derived([{ text }]);

  $effect(() => {
    if (stage === 2) {
      onmarks({ houses: boxes.map((house) => ({ house, tone: 'remove' })) });
    } else if (stage > 2) onmarks({ cells: wrong.map((cell) => ({ cell, tone: 'remove' })) });
    return () => onmarks(undefined);
  });
</script>

<AdviceCard {title} mood={answered ? verdict : undefined} {onclose}>
  <Reasoning {sentences}>
    {#if count > 0}
      {@render remedies?.()}
      {#if stage < questions.length}
        <button class="compact" onmousedown={keepFocus} onclick={() => stage++}>
          {t(questions[stage])}
        </button>
      {/if}
    {/if}
  </Reasoning>
</AdviceCard>
