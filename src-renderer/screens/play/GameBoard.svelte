<!-- @component A game's board, with its notes, highlights and hint marks. -->
<script lang="ts">
  import type { Cell } from '../../../src-shared/puzzle/cells.ts';
  import { layoutOf } from '../../../src-shared/puzzle/layout.ts';
  import type { Adviser } from '../../assist/adviser.svelte.ts';
  import Board from '../../board/Board.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import { gameCells, hiddenCells } from './cells.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import { withHighlights } from './highlights.ts';
  import HouseGlow from './HouseGlow.svelte';
  import PauseCover from './PauseCover.svelte';
  import type { PlayerInput } from './player-input.ts';

  const { game, input, adviser }: { game: GameClient; input: PlayerInput; adviser: Adviser } =
    $props();

  let grid: Board;

  const { choices } = $derived(input);
  const chosen = $derived(settings.current);
  /** A hint's marks have the board to themselves, until Tools are opened over it. */
  const isPlain = $derived(game.inPlay && (!adviser.marks || choices.toolsOverAdvice));
  const cells = $derived.by(() => {
    if (game.paused) return hiddenCells(game.layout);
    const cells = gameCells(game.view, chosen);
    return adviser.shownOn(isPlain ? withHighlights(game, cells, choices) : cells);
  });
  /** A Killer's cages are its clues, so a pause hides them too. */
  const layout = $derived(
    game.paused ? layoutOf({ ...game.layout.rules, cages: undefined }) : game.layout,
  );
  const highlightDigit = $derived(
    isPlain ? choices.highlightDigit || (chosen.highlightLikeDigits ? input.likeDigit : 0) : 0,
  );
  /** A hint counts columns in numbers. They are needed to find r4c7, or column 13 of a large grid. */
  const numbered = $derived(
    adviser.open === 'hint' && (chosen.coordinates || adviser.namesCells || layout.size > 9),
  );

  export const focus = (): void => grid.focus();

  function pick(cell: Cell, how: 'press' | 'drag', event: PointerEvent): void {
    if (!input.held || holdsCommand(event) || event.shiftKey) return;
    if (how === 'press') input.place([cell]);
    else input.dragInto(cell);
  }
</script>

<div inert={game.paused}>
  <Board
    {layout}
    bind:this={grid}
    bind:selection={
      () => (game.inPlay ? choices.selection : []), (next) => (choices.selection = next)
    }
    {cells}
    marks={adviser.marks}
    select={game.inPlay ? 'many' : 'none'}
    highlightPeers={chosen.highlightPeers && isPlain}
    highlightCages={isPlain}
    {highlightDigit}
    coordinates={numbered ? 'numbers' : chosen.coordinates}
    overhang={!chosen.coordinates}
    anyNote={choices.mode === 'note-colour'}
    onpick={pick}
    ondoubleclick={(cell) => game.inPlay && input.selectLike(cell)}
    onnote={isPlain && !input.held ? (note) => input.clickNote(note) : undefined}
  >
    {#snippet cover()}
      {#if !game.isOver}<HouseGlow layout={game.layout} digits={game.view.digits} />{/if}
      {#if game.isJustWon}<div class="won"></div>{/if}
    {/snippet}
  </Board>
</div>
{#if game.paused}<PauseCover onresume={() => game.setPaused(false)} />{/if}

<style>
  /* A band of light crosses the finished board, once. */
  .won {
    position: absolute;
    inset: 0;
    background: linear-gradient(135deg, #0000 42%, var(--pen) 50%, #0000 58%) 0 0 / 300% 300%;
    opacity: 0;
    animation: sweep 1.1s ease-in-out;
    pointer-events: none;
  }

  @keyframes sweep {
    from {
      background-position: 100% 100%;
    }

    from,
    to {
      opacity: 0.22;
    }
  }
</style>
