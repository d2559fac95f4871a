import { MODES, type Mode } from '../../../src-shared/editing/edits.ts';
import type { Digit } from '../../../src-shared/puzzle/cells.ts';
import {
  digitOf,
  holdsCommand,
  letterOf,
  type ChordReader,
  type KeyPress,
} from '../../board/keys.ts';

export type Command =
  | 'erase'
  | 'select-all'
  | 'place'
  | 'fill-notes'
  | 'hint'
  | 'check'
  | 'pause'
  | 'move-box'
  | 'dismiss'
  | 'read-row'
  | 'read-column'
  | 'read-box'
  | 'read-progress';

export type Intent =
  /** `mode` is set where the keys held with the digit overrule the sticky mode. */
  | { readonly type: 'digit'; readonly digit: Digit; readonly mode?: Mode }
  | { readonly type: 'mode'; readonly mode: Mode }
  | { readonly type: 'command'; readonly command: Command };

export const MODE_KEYS: Readonly<Record<Mode, string>> = {
  digit: 'z',
  corner: 'x',
  centre: 'c',
  colour: 'v',
};

const COMMAND_KEYS: Readonly<Partial<Record<string, Command>>> = {
  Backspace: 'erase',
  Delete: 'erase',
  Escape: 'dismiss',
  Enter: 'place',
  ' ': 'place',
  f: 'fill-notes',
  h: 'hint',
  k: 'check',
  p: 'pause',
  m: 'move-box',
  r: 'read-row',
  l: 'read-column',
  b: 'read-box',
  t: 'read-progress',
};

const asking = (command?: Command): Intent | undefined => command && { type: 'command', command };

/** What a key asks of a game. Arrows are the board's business, and undo the app's. */
export function intentOf(press: KeyPress, chords: ChordReader): Intent | undefined {
  const digit = digitOf(press);
  // Ctrl+0 is left to the menu.
  if (digit === 0) return holdsCommand(press) ? undefined : asking('erase');
  if (digit !== undefined) {
    const chord = chords.chordOf(press);
    return { type: 'digit', digit, mode: chord === 'plain' ? undefined : chord };
  }

  const letter = letterOf(press);
  if (press.altKey) return undefined;
  if (holdsCommand(press))
    return letter === 'a' && !press.shiftKey ? asking('select-all') : undefined;
  const mode = MODES.find((name) => MODE_KEYS[name] === letter);
  return mode ? { type: 'mode', mode } : asking(COMMAND_KEYS[letter ?? press.key]);
}
