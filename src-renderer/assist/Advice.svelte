<!-- @component The open hint or check. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { blankCount, hasAnswers } from '../../src-shared/puzzle/board-state.ts';
  import type { Cell } from '../../src-shared/puzzle/cells.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import type { Adviser } from './adviser.svelte.ts';

  interface Props {
    adviser: Adviser;
    /** Further buttons, shown when a check finds something wrong. */
    remedies?: Snippet;
  }

  const { adviser, remedies }: Props = $props();

  const onclose = (): void => adviser.close();
  const onmarks = (marks: Marks | undefined): void => void adviser.draw('check', { marks });

  function repeatsClue(cell: Cell): boolean {
    const { layout, board } = adviser.subject;
    return layout.peers[cell].some(
      (peer) => board[peer].given && board[peer].digit === board[cell].digit,
    );
  }
</script>

{#if adviser.open === 'check'}
  {#await import('./CheckCard.svelte') then { default: CheckCard }}
    <CheckCard
      layout={adviser.subject.layout}
      wrong={adviser.wrongCells}
      repeatsClues={adviser.wrongCells.every(repeatsClue)}
      answered={hasAnswers(adviser.subject.board)}
      empty={blankCount(adviser.subject.board)}
      bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
      {remedies}
      {onmarks}
      {onclose}
    />
  {/await}
{:else if adviser.open === 'hint'}
  {#await import('./HintCard.svelte') then { default: HintCard }}
    <HintCard {adviser} />
  {/await}
{/if}
