import { HOUSES_OF } from '../../../src-shared/classic/houses.ts';
import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { capitalised } from '../../../src-shared/wording.ts';
import { ChordReader } from '../../board/keys.ts';
import { houseContents, progressWords } from '../../board/speech.ts';
import { settings } from '../../services/settings.svelte.ts';
import { isScreenKey } from '../../ui/focus.ts';
import type { Adviser } from './adviser.svelte.ts';
import type { Pen } from './pen.svelte.ts';
import type { Session } from './session.svelte.ts';
import { intentOf, type Command, type Intent } from './shortcuts.ts';

interface Parts {
  readonly session: Session;
  readonly pen: Pen;
  readonly adviser: Adviser;
  readonly focusMoveBox: () => void;
}

export type KeyHandlers = Record<'down' | 'up' | 'capture', (event: KeyboardEvent) => void>;

function commandsOf({
  session,
  pen,
  adviser,
  focusMoveBox,
}: Parts): Record<Command, () => unknown> {
  const readHouse = (which: number): void =>
    session.say(houseContents(CLASSIC, session.view.position, HOUSES_OF[pen.cursor ?? 0][which]));
  const time = (): number | undefined =>
    settings.current.showTimer ? session.elapsedMs : undefined;
  return {
    erase: () => pen.erase('key'),
    place: () => pen.place(),
    'select-all': () => pen.selectAll(),
    'fill-notes': () => pen.fillNotes(),
    hint: () => adviser.ask('hint'),
    check: () => adviser.ask('check'),
    pause: () => session.setPaused(!session.paused),
    'move-box': focusMoveBox,
    dismiss: () => (adviser.open ? adviser.close() : pen.release()),
    'read-row': () => readHouse(0),
    'read-column': () => readHouse(1),
    'read-box': () => readHouse(2),
    'read-progress': () => session.say(progressWords(session.view.position, time())),
  };
}

/** Listeners for the window, so that a game's keys work wherever the focus is. */
export function keyHandlers(parts: Parts): KeyHandlers {
  const { session, pen } = parts;
  const commands = commandsOf(parts);
  const chords = new ChordReader();

  function follow(intent: Intent): void {
    if (intent.type === 'digit') pen.press(intent.digit, 'key', intent.mode);
    else if (intent.type === 'command') commands[intent.command]();
    else {
      pen.mode = intent.mode;
      session.say(`${capitalised(intent.mode)} mode.`);
    }
  }

  return {
    down(event) {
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
    },

    up: (event) => chords.keyUp(event),

    // The board takes the arrows for itself, but they too start the clock.
    capture(event) {
      if (event.key.startsWith('Arrow') && isScreenKey(event)) void session.startClock();
    },
  };
}
