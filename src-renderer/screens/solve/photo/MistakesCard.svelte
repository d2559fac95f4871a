<!-- @component How a photographed attempt stands. It counts at once, and circles when asked. -->
<script lang="ts">
  import { answerIn, blankCount } from '../../../../src-shared/puzzle/board-state.ts';
  import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
  import { paragraph, t } from '../../../../src-shared/text/index.ts';
  import { cellsText } from '../../../../src-shared/text/places.ts';
  import AdviceCard from '../../../assist/AdviceCard.svelte';
  import { keepFocus } from '../../../ui/focus.ts';
  import { editor } from '../editor.svelte.ts';

  interface Props {
    mistakes: readonly Cell[];
    circled: boolean;
    oncircle: (circled: boolean) => void;
  }

  const { mistakes, circled, oncircle }: Props = $props();

  const count = $derived(mistakes.length);
  const right = $derived(
    editor.board.filter(
      (state, cell) =>
        answerIn(state) && answerIn(state) === state.digit && !mistakes.includes(cell),
    ).length,
  );
</script>

{#if count === 0}
  <AdviceCard title={t('scan.noMistakes')} mood="good" aside>
    <p>
      {paragraph([
        t('scan.answersRight', { count: right }),
        t('scan.toGo', { count: blankCount(editor.draft.board) }),
      ])}
    </p>
  </AdviceCard>
{:else}
  <AdviceCard title={t('scan.mistakes', { count })} mood="bad" aside>
    <p>
      {paragraph([
        circled && t('scan.circled', { count, cells: cellsText(editor.layout, mistakes) }),
        t('scan.othersRight', { count: right }),
      ])}
    </p>
    {#snippet actions()}
      <button
        class={circled ? 'compact' : 'primary'}
        onmousedown={keepFocus}
        onclick={() => oncircle(!circled)}
      >
        {circled ? t('scan.uncircle') : t('scan.circle', { count })}
      </button>
    {/snippet}
  </AdviceCard>
{/if}
