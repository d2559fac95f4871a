<!-- @component A game: its board, its panel, and the keys that play it. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { GameView } from '../../../src-shared/game/view.ts';
  import type { Cell } from '../../../src-shared/puzzle/cells.ts';
  import Advice from '../../assist/Advice.svelte';
  import { Adviser } from '../../assist/adviser.svelte.ts';
  import { keepAdvice } from '../../assist/kept-advice.ts';
  import Board from '../../board/Board.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { onCommands } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import { keepFocus } from '../../ui/focus.ts';
  import { gameCells, hiddenCells, steadyCells } from './cells.ts';
  import Finish from './Finish.svelte';
  import GameFooter from './GameFooter.svelte';
  import GameHeader from './GameHeader.svelte';
  import { keyHandlers } from './key-handler.ts';
  import Keypad from './Keypad.svelte';
  import MoveBox from './MoveBox.svelte';
  import PauseCover from './PauseCover.svelte';
  import { PlayerInput } from './player-input.svelte.ts';
  import type { GameClient } from './game-client.svelte.ts';
  import Sharing from './Sharing.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    /** It never changes: for another game, this is mounted afresh. */
    game: GameClient;
    onstart: (view: GameView) => void;
    onleave: () => void;
  }

  const { onstart, onleave, ...fixed }: Props = $props();

  const game = untrack(() => fixed.game);
  const input = new PlayerInput(game);
  const adviser = new Adviser(game, {
    prepare: (kind) => game.takeHelp(kind),
    notes: () => (settings.current.autoNotes ? 'auto' : 'player'),
  });
  keepAdvice(adviser, `game ${game.view.id}`);
  const keys = keyHandlers({ game, input, adviser, focusMoveBox });
  const steady = steadyCells();
  const shortWindow = new MediaQuery('max-height: 680px');
  let grid = $state<Board>();
  let moveBox = $state<MoveBox>();
  let sharing: Sharing;

  const chosen = $derived(settings.current);
  const cells = $derived(
    steady(
      game.paused
        ? hiddenCells(game.layout)
        : gameCells(game.view, chosen.mistakes, adviser.candidates),
    ),
  );
  /** A chain's reasoning names cells as r4c7, and any hint counts columns in numbers. */
  const numbered = $derived(
    adviser.open === 'hint' && (chosen.coordinates || Boolean(adviser.marks?.links?.length)),
  );
  const crowded = $derived(
    adviser.open !== undefined || (shortWindow.current && chosen.coordinates),
  );

  $effect(() => game.followClock());

  onMount(() => {
    if (!game.paused) grid?.focus();
  });

  // Resume and the cards take the focus with them when they go.
  $effect(() => {
    if (game.paused || adviser.open) return;
    void tick().then(() => document.activeElement === document.body && grid?.focus());
  });

  function focusMoveBox(): void {
    if (moveBox) moveBox.focus();
    else game.tell('For the move box, turn on coordinates in Settings.');
  }

  const onshare = (way: 'export' | 'print'): void => sharing.open(way);

  function pick(cell: Cell, how: 'press' | 'drag', event: PointerEvent): void {
    void game.startClock();
    if (!input.held || holdsCommand(event) || event.shiftKey) return;
    if (how === 'press') input.place([cell]);
    else input.dragInto(cell);
  }

  onCommands({
    undo: () => game.act({ type: 'undo' }),
    redo: () => game.act({ type: 'redo' }),
  });
</script>

<svelte:window onkeydown={keys.down} onkeyup={keys.up} onkeydowncapture={keys.capture} />

<BoardLayout>
  {#snippet board()}
    <div class={{ won: game.view.status === 'won' }} inert={game.paused}>
      <Board
        layout={game.layout}
        bind:this={grid}
        bind:selection={
          () => (game.inPlay ? input.selection : []), (next) => (input.selection = next)
        }
        {cells}
        marks={adviser.marks}
        select={game.inPlay ? 'many' : 'none'}
        highlightPeers={chosen.highlightPeers && !adviser.marks}
        highlightDigit={game.inPlay && chosen.highlightLikeDigits && !adviser.marks
          ? input.likeDigit
          : 0}
        coordinates={numbered ? 'numbers' : chosen.coordinates}
        onpick={pick}
      />
    </div>
    {#if game.paused}<PauseCover onresume={() => game.setPaused(false)} />{/if}
  {/snippet}

  <GameHeader {game} />
  {#if game.isOver}
    <Finish view={game.view} {onstart} />
  {:else}
    <div role="status">
      <Advice {adviser}>
        {#snippet remedies()}
          <button
            title="Go back to just before your first mistake"
            onmousedown={keepFocus}
            onclick={() => game.act({ type: 'rewind' })}
          >
            Rewind
          </button>
        {/snippet}
      </Advice>
      {#key game.notice}
        {#if game.notice}<p class="notice small">{game.notice.text}</p>{/if}
      {/key}
    </div>
    <div class="controls stack" onclickcapture={() => game.startClock()}>
      <Keypad {game} {input} compact={crowded} />
      {#if !adviser.open}<Tools {game} {input} {onshare} />{/if}
      {#if chosen.coordinates}
        <MoveBox bind:this={moveBox} {game} {input} onleave={() => grid?.focus()} />
      {/if}
    </div>
  {/if}
  <div class="visually-hidden" aria-live="polite">
    {#key game.spoken}<p>{game.spoken?.text}</p>{/key}
  </div>

  {#snippet footer()}<GameFooter {game} {adviser} {onshare} {onleave} />{/snippet}
</BoardLayout>
<Sharing bind:this={sharing} {game} />

<style>
  .controls {
    gap: 0.75rem;
  }

  /* It stays in the page while empty, or screen readers would miss what arrives in it. */
  [role='status']:not(:has(:global(.card))) {
    margin-bottom: -0.85rem;
  }

  /* At the panel's foot, so that it never moves the pad. */
  .notice {
    position: absolute;
    inset: auto 3px 3px;
    z-index: 1;
    pointer-events: none;
    padding: 0.45rem 0.75rem;
    border-radius: var(--radius);
    background: var(--hint);
  }

  /* A band of light crosses the finished board, once. */
  .won::after {
    position: absolute;
    inset: 0;
    background: linear-gradient(135deg, #0000 42%, var(--pen) 50%, #0000 58%) 0 0 / 300% 300%;
    opacity: 0;
    animation: sweep 1.1s ease-in-out;
    content: '';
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
