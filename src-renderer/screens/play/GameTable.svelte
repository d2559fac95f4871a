<!-- @component A game: its board, its panel, and the keys that play it. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { GameView } from '../../../src-shared/game/view.ts';
  import type { Cell } from '../../../src-shared/puzzle/cells.ts';
  import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
  import Board from '../../board/Board.svelte';
  import { holdsCommand } from '../../board/keys.ts';
  import { onCommands } from '../../services/commands.ts';
  import { settings } from '../../services/settings.svelte.ts';
  import BoardLayout from '../../ui/BoardLayout.svelte';
  import Advice from './Advice.svelte';
  import { Adviser } from './adviser.svelte.ts';
  import { gameCells, HIDDEN_CELLS, steadyCells } from './cells.ts';
  import Finish from './Finish.svelte';
  import GameFooter from './GameFooter.svelte';
  import GameHeader from './GameHeader.svelte';
  import { keyHandlers } from './key-handler.ts';
  import Keypad from './Keypad.svelte';
  import MoveBox from './MoveBox.svelte';
  import PauseCover from './PauseCover.svelte';
  import { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';
  import Sharing from './Sharing.svelte';
  import Tools from './Tools.svelte';

  interface Props {
    /** It never changes: another game gets another table. */
    session: Session;
    onstart: (view: GameView) => void;
    onleave: () => void;
  }

  const { onstart, onleave, ...fixed }: Props = $props();

  const session = untrack(() => fixed.session);
  const pen = new Pen(session);
  const adviser = new Adviser(session);
  const keys = keyHandlers({ session, pen, adviser, focusMoveBox });
  const steady = steadyCells();
  const shortWindow = new MediaQuery('max-height: 680px');
  let grid = $state<Board>();
  let moveBox = $state<MoveBox>();
  let sharing: Sharing;

  const chosen = $derived(settings.current);
  const cells = $derived(
    steady(
      session.paused ? HIDDEN_CELLS : gameCells(session.view, chosen.mistakes, adviser.candidates),
    ),
  );
  /** A chain's reasoning names cells as r4c7, and any hint counts columns in numbers. */
  const numbered = $derived(
    adviser.open === 'hint' && (chosen.coordinates || Boolean(adviser.marks?.links?.length)),
  );
  const crowded = $derived(
    adviser.open !== undefined || (shortWindow.current && chosen.coordinates),
  );

  $effect(() => session.followClock());

  onMount(() => {
    if (!session.paused) grid?.focus();
  });

  // Resume and the cards take the focus with them when they go.
  $effect(() => {
    if (session.paused || adviser.open) return;
    void tick().then(() => document.activeElement === document.body && grid?.focus());
  });

  function focusMoveBox(): void {
    if (moveBox) moveBox.focus();
    else session.tell('For the move box, turn on coordinates in Settings.');
  }

  const onshare = (way: 'export' | 'print'): void => sharing.open(way);

  function pick(cell: Cell, how: 'press' | 'drag', event: PointerEvent): void {
    void session.startClock();
    if (!pen.held || holdsCommand(event) || event.shiftKey) return;
    if (how === 'press') pen.place([cell]);
    else pen.dragInto(cell);
  }

  onCommands({
    undo: () => session.act({ type: 'undo' }),
    redo: () => session.act({ type: 'redo' }),
  });
</script>

<svelte:window onkeydown={keys.down} onkeyup={keys.up} onkeydowncapture={keys.capture} />

<BoardLayout>
  {#snippet board()}
    <div class={{ won: session.view.status === 'won' }} inert={session.paused}>
      <Board
        layout={CLASSIC}
        bind:this={grid}
        bind:selection={
          () => (session.inPlay ? pen.selection : []), (next) => (pen.selection = next)
        }
        {cells}
        marks={adviser.marks}
        select={session.inPlay ? 'many' : 'none'}
        highlightPeers={chosen.highlightPeers && !adviser.marks}
        highlightDigit={session.inPlay && chosen.highlightLikeDigits && !adviser.marks
          ? pen.likeDigit
          : 0}
        coordinates={numbered ? 'numbers' : chosen.coordinates}
        onpick={pick}
      />
    </div>
    {#if session.paused}<PauseCover onresume={() => session.setPaused(false)} />{/if}
  {/snippet}

  <GameHeader {session} />
  {#if session.isOver}
    <Finish view={session.view} {onstart} />
  {:else}
    <div role="status">
      <Advice {session} {adviser} />
      {#key session.notice}
        {#if session.notice}<p class="notice small">{session.notice.text}</p>{/if}
      {/key}
    </div>
    <div class="controls stack" onclickcapture={() => session.startClock()}>
      <Keypad {session} {pen} compact={crowded} />
      {#if !adviser.open}<Tools {session} {pen} {onshare} />{/if}
      {#if chosen.coordinates}
        <MoveBox bind:this={moveBox} {session} {pen} onleave={() => grid?.focus()} />
      {/if}
    </div>
  {/if}
  <div class="visually-hidden" aria-live="polite">
    {#key session.spoken}<p>{session.spoken?.text}</p>{/key}
  </div>

  {#snippet footer()}<GameFooter {session} {adviser} {onshare} {onleave} />{/snippet}
</BoardLayout>
<Sharing bind:this={sharing} {session} />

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
