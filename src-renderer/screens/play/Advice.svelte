<!-- @component The open hint or check. -->
<script lang="ts">
  import { wrongCells } from '../../../src-shared/puzzle/board-state.ts';
  import type { Marks } from '../../../src-shared/puzzle/marks.ts';
  import CheckCard from '../../assist/CheckCard.svelte';
  import type { HintEffect } from '../../assist/hint-stages.ts';
  import { keepFocus } from '../../ui/focus.ts';
  import type { Adviser } from './adviser.svelte.ts';
  import { claimedNotes } from './claimed-notes.ts';
  import type { Session } from './session.svelte.ts';

  const { session, adviser }: { session: Session; adviser: Adviser } = $props();

  const { givens, digits, solution, position } = $derived(session.view);
  /** Advice is about one set of digits, and a pause hides it too. */
  const subject = $derived(session.inPlay && digits);

  $effect(() => {
    void subject;
    return () => adviser.close();
  });

  const onclose = (): void => adviser.close();
  const onmarks = (marks: Marks | undefined): void => void (adviser.marks = marks);

  function apply({ placements = [], eliminations = [], erase, note }: HintEffect): void {
    void session.act({
      type: 'hint',
      placements: erase === undefined ? placements : [{ cell: erase, digit: 0 }],
      eliminations,
      restored: note ? [note] : [],
    });
  }
</script>

{#if adviser.open === 'check'}
  <CheckCard
    wrong={wrongCells(position, solution)}
    empty={position.filter((state) => !state.digit).length}
    bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
    {onmarks}
    {onclose}
  >
    {#snippet remedies()}
      <button
        title="Go back to just before your first mistake"
        onmousedown={keepFocus}
        onclick={() => session.act({ type: 'rewind' })}
      >
        Rewind
      </button>
    {/snippet}
  </CheckCard>
{:else if adviser.open === 'hint'}
  {#await import('../../assist/HintCard.svelte') then { default: HintCard }}
    <HintCard
      question={{
        givens,
        digits,
        notes: claimedNotes(position, solution),
        ruledOut: position.map((state) => state.ruledOut),
      }}
      bind:stage={() => adviser.stage, (stage) => (adviser.stage = stage)}
      oncandidates={(candidates) => (adviser.candidates = candidates)}
      onapply={apply}
      {onmarks}
      {onclose}
    />
  {/await}
{/if}
