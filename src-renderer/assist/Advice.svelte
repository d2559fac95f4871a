<!-- @component The open hint or check. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { blankCount } from '../../src-shared/puzzle/board-state.ts';
  import type { Marks } from '../../src-shared/puzzle/marks.ts';
  import type { Adviser } from './adviser.svelte.ts';
  import CheckCard from './CheckCard.svelte';

  interface Props {
    adviser: Adviser;
    /** Further buttons, shown when a check finds something wrong. */
    remedies?: Snippet;
  }

  const { adviser, remedies }: Props = $props();

  const onclose = (): void => adviser.close();
  const onmarks = (marks: Marks | undefined): void => void (adviser.marks = marks);
</script>

{#if adviser.open === 'check'}
  <CheckCard
    layout={adviser.subject.layout}
    wrong={adviser.wrongCells}
    empty={blankCount(adviser.subject.board)}
    bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
    {remedies}
    {onmarks}
    {onclose}
  />
{:else if adviser.open === 'hint'}
  {#await import('./HintCard.svelte') then { default: HintCard }}
    <HintCard
      question={adviser.question}
      bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
      oncandidates={(candidates) => (adviser.candidates = candidates)}
      onapply={(hint) => adviser.subject.act(hint)}
      {onmarks}
      {onclose}
    />
  {/await}
{/if}
