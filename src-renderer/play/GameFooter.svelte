<!-- @component What can be done with the game as a whole. -->
<script lang="ts">
  import { positionFrom, type BoardText } from '../../src-shared/formats/board-text.ts';
  import { onCommands } from '../app/commands.ts';
  import Confirm from '../ui/Confirm.svelte';
  import { keepFocus } from '../ui/focus.ts';
  import { sourceOf } from './result.ts';
  import type { Session } from './session.svelte.ts';

  const { session, onleave }: { session: Session; onleave: () => void } = $props();

  let dialog = $state<'give-up' | 'export' | 'print'>();

  const board: BoardText = $derived({
    givens: session.view.givens,
    digits: session.view.digits,
    notes: session.view.position.map(({ digit, corner, centre }) => (digit ? 0 : corner | centre)),
    name: sourceOf(session.view) ?? undefined,
  });

  const close = (): void => (dialog = undefined);

  /** These dialogs show the digits, so they end a pause. */
  function share(way: 'export' | 'print'): void {
    if (session.paused) void session.setPaused(false);
    dialog = way;
  }

  onCommands({ export: () => share('export'), print: () => share('print') });
</script>

<div class="row">
  {#if !session.isOver}
    <button class="quiet compact" onclick={() => (dialog = 'give-up')}>Give up</button>
  {/if}
  <button class="quiet compact" disabled={session.paused} onclick={() => share('export')}>Export…</button>
  <button class="quiet compact" disabled={session.paused} onclick={() => share('print')}>Print…</button>
</div>
<div class="row">
  {#if !session.isOver}
    <button disabled={session.paused} onmousedown={keepFocus} onclick={() => session.act({ type: 'restart' })}>
      Restart
    </button>
  {/if}
  <button onclick={onleave}>New game</button>
</div>

{#if dialog === 'give-up'}
  <Confirm
    title="Give up this game?"
    message="You will see the solution, and the game will end. To keep it for later, choose New game instead."
    action="Show the solution"
    onconfirm={() => session.giveUp()}
    onclose={close}
  />
{:else if dialog === 'export'}
  {#await import('../export/ExportDialog.svelte') then { default: ExportDialog }}
    <ExportDialog {...board} onclose={close} />
  {/await}
{:else if dialog === 'print'}
  {#await import('../print/PrintDialog.svelte') then { default: PrintDialog }}
    <PrintDialog board={positionFrom(board)} onclose={close} />
  {/await}
{/if}
