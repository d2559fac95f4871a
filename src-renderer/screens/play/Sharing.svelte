<!-- @component The export and print dialogs for a game, loaded when they are asked for. -->
<script lang="ts">
  import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
  import BoardDialog from '../../export/BoardDialog.svelte';
  import { onCommands } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { shownNotes } from './cells.ts';
  import { sourceOf } from './result.ts';
  import type { GameClient } from './game-client.svelte.ts';

  const { game }: { game: GameClient } = $props();

  let dialog = $state<'export' | 'print'>();

  const board: BoardText = $derived({
    rules: game.view.rules,
    givens: game.view.givens,
    digits: game.view.digits,
    notes: shownNotes(game.layout, game.board, settings.current.autoNotes),
    name: sourceOf(game.view) ?? undefined,
  });

  const onclose = (): void => (dialog = undefined);

  /** These dialogs show the digits, so they end a pause. */
  export function open(way: 'export' | 'print'): void {
    if (game.paused) void game.setPaused(false);
    dialog = way;
  }

  onCommands({ export: () => open('export'), print: () => open('print') });
</script>

{#if dialog}<BoardDialog {dialog} {board} {onclose} />{/if}
