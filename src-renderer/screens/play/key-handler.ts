import { capitalised } from '../../../src-shared/text/wording.ts';
import type { Adviser } from '../../assist/adviser.svelte.ts';
import { ChordReader } from '../../board/keys.ts';
import { houseContents, progressWords } from '../../board/speech.ts';
import { settings } from '../../services/settings.svelte.ts';
import { isScreenKey } from '../../ui/focus.ts';
import type { PlayerInput } from './player-input.svelte.ts';
import type { GameClient } from './game-client.svelte.ts';
import { intentOf, type Command, type Intent } from './shortcuts.ts';

interface Parts {
  readonly game: GameClient;
  readonly input: PlayerInput;
  readonly adviser: Adviser;
  readonly focusMoveBox: () => void;
}

export type KeyHandlers = Record<'down' | 'up' | 'capture', (event: KeyboardEvent) => void>;

function commandsOf({ game, input, adviser, focusMoveBox }: Parts): Record<Command, () => unknown> {
  const readHouse = (which: number): void =>
    game.say(
      houseContents(game.layout, game.board, game.layout.housesOf[input.cursor ?? 0][which]),
    );
  const time = (): number | undefined => (settings.current.showTimer ? game.elapsedMs : undefined);
  return {
    erase: () => input.erase('key'),
    place: () => input.place(),
    'select-all': () => input.selectAll(),
    'fill-notes': () => input.fillNotes(),
    hint: () => adviser.ask('hint'),
    check: () => adviser.ask('check'),
    pause: () => game.setPaused(!game.paused),
    'move-box': focusMoveBox,
    dismiss: () => (adviser.open ? adviser.close() : input.release()),
    'read-row': () => readHouse(0),
    'read-column': () => readHouse(1),
    'read-box': () => readHouse(2),
    'read-progress': () => game.say(progressWords(game.board, time())),
  };
}

/** Listeners for the window, so that a game's keys work wherever the focus is. */
export function keyHandlers(parts: Parts): KeyHandlers {
  const { game, input } = parts;
  const commands = commandsOf(parts);
  const chords = new ChordReader();

  function follow(intent: Intent): void {
    if (intent.type === 'digit') input.press(intent.digit, 'key', intent.mode);
    else if (intent.type === 'command') commands[intent.command]();
    else {
      input.mode = intent.mode;
      game.say(`${capitalised(intent.mode)} mode.`);
    }
  }

  return {
    down(event) {
      if (!isScreenKey(event) || game.isOver) return;
      const intent = intentOf(event, chords);
      const command = intent?.type === 'command' ? intent.command : undefined;
      if (!intent || (game.paused && command !== 'pause')) return;
      // Enter and Space belong to whichever control has the focus.
      if (command === 'place' && (event.target as Element).closest('button, a, input')) return;
      event.preventDefault();
      // A key held down would flick a note on and off.
      if (event.repeat) return;
      if (command !== 'pause') void game.startClock();
      follow(intent);
    },

    up: (event) => chords.keyUp(event),

    // The board takes the arrows for itself, but they too start the clock.
    capture(event) {
      if (event.key.startsWith('Arrow') && isScreenKey(event)) void game.startClock();
    },
  };
}
