<!-- @component Takes a typed move such as `c57`: 7 in column c, row 5. -->
<script lang="ts">
  import { exampleMove, readTypedMove } from '../../../src-shared/game/move-box.ts';
  import { t } from '../../../src-shared/text/index.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import type { PlayerInput } from './player-input.ts';
  import type { GameClient } from './game-client.svelte.ts';

  const { game, input, onleave }: { game: GameClient; input: PlayerInput; onleave: () => void } =
    $props();

  let field: HTMLInputElement;
  let text = $state('');
  let refused = $state(false);

  export const focus = (): void => field.focus();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const move = readTypedMove(game.layout, game.board, text);
    refused = 'fault' in move;
    if ('fault' in move) {
      game.tell(t(move.message));
      field.select();
      return;
    }
    const { cell, digit } = move;
    const entry = { mode: 'digit', cells: [cell] } as const;
    input.choices.selection = entry.cells;
    void game.act(
      digit
        ? { type: 'enter', ...entry, digit }
        : { type: 'erase', ...entry, autoNotes: settings.current.autoNotes },
    );
    text = '';
  }
</script>

<form class="cluster" onsubmit={submit}>
  <label for="move-box">{t('play.moveBox')}</label>
  <input
    id="move-box"
    bind:this={field}
    bind:value={text}
    placeholder={t('play.moveBox.example', exampleMove(game.layout.size))}
    autocomplete="off"
    disabled={game.paused}
    aria-invalid={refused}
    onkeydown={(event) => event.key === 'Escape' && onleave()}
  />
  <button class="compact" disabled={game.paused}>{t('play.moveBox.enter')}</button>
</form>

<style>
  input {
    flex: 1;
    width: 0;
    min-height: 2.1rem;
    text-overflow: ellipsis;
  }
</style>
