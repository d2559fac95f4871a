<!-- @component A game: its board, its panel, and the keys that play it. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { GameView } from '../../src-shared/game/view.ts';
  import type { Cell } from '../../src-shared/grid/cells.ts';
  import { HOUSES_OF } from '../../src-shared/grid/houses.ts';
  import { on } from '../app/api.ts';
  import { onCommands } from '../app/commands.ts';
  import { settings } from '../app/settings.svelte.ts';
  import Board from '../board/Board.svelte';
  import { ChordReader, holdsCommand } from '../board/keys.ts';
  import BoardLayout from '../ui/BoardLayout.svelte';
  import { isScreenKey } from '../ui/focus.ts';
  import { gameCells, HIDDEN_CELLS } from './cells.ts';
  import Finish from './Finish.svelte';
  import GameFooter from './GameFooter.svelte';
  import GameHeader from './GameHeader.svelte';
  import Keypad from './Keypad.svelte';
  import MoveBox from './MoveBox.svelte';
  import PauseCover from './PauseCover.svelte';
  import { Pen } from './pen.svelte.ts';
  import type { Session } from './session.svelte.ts';
  import { intentOf, type Command, type Intent } from './shortcuts.ts';
  import { houseContents, progressWords } from './speech.ts';
  import Tools from './Tools.svelte';

  interface Props {
    /** It never changes: another game gets another table. */
    session: Session;
    onstart: (view: GameView) => void;
    onleave: () => void;
  }

  const { session, onstart, onleave }: Props = $props();

  const pen = new Pen(untrack(() => session));
  const chords = new ChordReader();
  let grid = $state<Board>();
  let moveBox = $state<MoveBox>();

  const chosen = $derived(settings.current);
  const cells = $derived(session.paused ? HIDDEN_CELLS : gameCells(session.view, chosen.mistakes));

  $effect(() =>
    on(
      'play.tick',
      ({ id, elapsedMs }) => id === session.view.id && (session.elapsedMs = elapsedMs),
    ),
  );

  // At the start and after a pause. Board moves the focus itself from then on.
  $effect(() => {
    if (!session.paused) void tick().then(() => grid?.focus());
  });

  function readHouse(kind: number): void {
    const house = HOUSES_OF[pen.cursor ?? 0][kind];
    session.say(houseContents(session.view.position, house));
  }

  const COMMANDS: Readonly<Record<Command, () => unknown>> = {
    erase: () => pen.erase('key'),
    place: () => pen.place(),
    'select-all': () => pen.selectAll(),
    'fill-notes': () => pen.fillNotes(),
    hint: () => undefined,
    check: () => undefined,
    pause: () => session.setPaused(!session.paused),
    'move-box': () => moveBox?.focus(),
    dismiss: () => pen.release(),
    'read-row': () => readHouse(0),
    'read-column': () => readHouse(1),
    'read-box': () => readHouse(2),
    'read-progress': () =>
      session.say(
        progressWords(session.view.position, chosen.showTimer ? session.elapsedMs : undefined),
      ),
  };

  function follow(intent: Intent): void {
    if (intent.type === 'digit') pen.press(intent.digit, 'key', intent.mode);
    else if (intent.type === 'command') COMMANDS[intent.command]();
    else {
      pen.mode = intent.mode;
      session.say(`${intent.mode} mode.`);
    }
  }

  function keyDown(event: KeyboardEvent): void {
    if (!isScreenKey(event) || session.isOver) return;
    const intent = intentOf(event, chords);
    const command = intent?.type === 'command' ? intent.command : undefined;
    if (!intent || (session.paused && command !== 'pause')) return;
    // Enter and Space belong to whichever control has the focus.
    if (command === 'place' && (event.target as Element).closest('button, a, input')) return;
    event.preventDefault();
    // A key held down would flick a note on and off.
    if (event.repeat) return;
    if (command !== 'pause') void session.startClock();
    follow(intent);
  }

  /** Board takes the arrows for itself, but they too are a first key. */
  function noticeArrow(event: KeyboardEvent): void {
    if (event.key.startsWith('Arrow') && isScreenKey(event)) void session.startClock();
  }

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

<svelte:window
  onkeydown={keyDown}
  onkeydowncapture={noticeArrow}
  onkeyup={(event) => chords.keyUp(event)}
/>

<BoardLayout>
  {#snippet board()}
    <div class={{ won: session.view.status === 'won' }} inert={session.paused}>
      <Board
        bind:this={grid}
        bind:selection={
          () => (session.inPlay ? pen.selection : []), (next) => (pen.selection = next)
        }
        {cells}
        select={session.inPlay ? 'many' : 'none'}
        highlightPeers={chosen.highlightPeers}
        highlightDigit={session.inPlay && chosen.highlightLikeDigits ? pen.likeDigit : 0}
        coordinates={chosen.coordinates}
        onpick={pick}
      />
    </div>
    {#if session.paused}<PauseCover onresume={() => session.setPaused(false)} />{/if}
  {/snippet}

  <GameHeader {session} />
  {#if session.isOver}
    <Finish view={session.view} {onstart} />
  {:else}
    <div class="controls stack" onclickcapture={() => session.startClock()}>
      <Keypad {session} {pen} compact={false} />
      <Tools {session} {pen} />
      {#if chosen.coordinates}
        <MoveBox bind:this={moveBox} {session} {pen} onleave={() => grid?.focus()} />
      {/if}
    </div>
    <div role="status" class="small">
      {#key session.notice}{#if session.notice}<p class="notice">
            {session.notice.text}
          </p>{/if}{/key}
    </div>
  {/if}
  <div class="visually-hidden" aria-live="polite">
    {#key session.spoken}<p>{session.spoken?.text}</p>{/key}
  </div>

  {#snippet footer()}<GameFooter {session} {onleave} />{/snippet}
</BoardLayout>

<style>
  .controls {
    gap: 0.75rem;
  }

  .notice {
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
