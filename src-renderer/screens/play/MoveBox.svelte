<!-- @component Takes a typed move such as `c57`: 7 in column c, row 5. -->
<script lang="ts">
  import { readTypedMove } from '../../../src-shared/game/move-box.ts';
  import type { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';

  const { session, pen, onleave }: { session: Session; pen: Pen; onleave: () => void } = $props();

  let input: HTMLInputElement;
  let text = $state('');
  let refused = $state(false);

  export const focus = (): void => input.focus();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const move = readTypedMove(text, session.view.givens, session.view.digits);
    refused = 'fault' in move;
    if ('fault' in move) {
      session.tell(move.message);
      input.select();
      return;
    }
    const { cell, digit } = move;
    const entry = { mode: 'digit', cells: [cell] } as const;
    pen.selection = entry.cells;
    void session.act(digit ? { type: 'enter', ...entry, digit } : { type: 'erase', ...entry });
    text = '';
  }
</script>

<form class="cluster" onsubmit={submit}>
  <label for="move-box">Move</label>
  <input
    id="move-box"
    bind:this={input}
    bind:value={text}
    placeholder="c57 is 7 in column c, row 5"
    autocomplete="off"
    disabled={session.paused}
    aria-invalid={refused}
    onkeydown={(event) => event.key === 'Escape' && onleave()}
  />
  <button class="compact" disabled={session.paused}>Enter</button>
</form>

<style>
  input {
    flex: 1;
    width: 0;
  }
</style>
