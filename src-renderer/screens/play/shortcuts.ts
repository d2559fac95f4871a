import type { Mode } from '../../../src-shared/editing/edits.ts';
import type { Digit } from '../../../src-shared/puzzle/cells.ts';
import { digitAt } from '../../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { t } from '../../../src-shared/text/index.ts';
import {
  digitOf,
  holdsCommand,
  letterOf,
  type ChordReader,
  type KeyPress,
} from '../../board/keys.ts';

/** A to G are digits on the larger boards, so no new command may take one of them. */
const LETTERS = {
  digit: 'z',
  corner: 'x',
  centre: 'c',
  colour: 'v',
  'note-colour': 'o',
  notes: 'n',
  'auto-notes': 'u',
  'fill-notes': 'f',
  'highlight-next': 'i',
  'highlight-bivalue': 'w',
  bookmark: 's',
  'back-to-bookmark': 'j',
  hint: 'h',
  check: 'k',
  pause: 'p',
  'move-box': 'm',
  'read-row': 'r',
  'read-column': 'l',
  'read-box': 'b',
  'read-progress': 't',
} as const;

type LetterCommand = keyof typeof LETTERS;

/** With Shift. The first three stand in for B, C and F, which are digits on the larger boards. */
const SHIFTED_LETTERS = {
  'read-box': 'r',
  centre: 'x',
  'fill-notes': 'u',
  'read-other': 'l',
  'highlight-previous': 'i',
} as const;

export type Command =
  | LetterCommand
  | keyof typeof SHIFTED_LETTERS
  | 'previous-page'
  | 'next-page'
  | 'erase'
  | 'select-all'
  | 'place'
  | 'dismiss';

export type Intent =
  /** `mode` is set where the keys held with the digit overrule the sticky mode. */
  | { readonly type: 'digit'; readonly digit: Digit; readonly mode?: Mode }
  | { readonly type: 'command'; readonly command: Command };

const NAMED_KEYS: Readonly<Partial<Record<string, Command>>> = {
  Backspace: 'erase',
  Delete: 'erase',
  Escape: 'dismiss',
  Enter: 'place',
  ' ': 'place',
  ',': 'previous-page',
  '.': 'next-page',
};

/** Where a layout has letters of its own on these keys, they go by their place. */
const PUNCTUATION: Readonly<Partial<Record<string, string>>> = { Comma: ',', Period: '.' };

/** A tooltip that ends with the command's key on a board of that size. */
export function titled(name: string, command: LetterCommand, size = 9): string {
  const key = LETTERS[command].toUpperCase();
  const shifted: Partial<Record<Command, string>> = SHIFTED_LETTERS;
  const standIn = digitAt(key, 0) <= size ? shifted[command]?.toUpperCase() : undefined;
  return standIn
    ? t('play.withShiftAndKey', { name, key: standIn })
    : t('play.withKey', { name, key });
}

const commandIn = (keys: Partial<Record<Command, string>>, letter?: string): Command | undefined =>
  (Object.keys(keys) as Command[]).find((command) => keys[command] === letter);

const asking = (command?: Command): Intent | undefined => command && { type: 'command', command };

/** What a key asks of a game. Arrows are the board's business, and undo the app's. */
export function intentOf(press: KeyPress, chords: ChordReader, layout: Layout): Intent | undefined {
  const letter = letterOf(press);
  const digit = digitOf(press, layout.size);
  // Ctrl with 0 is left to the menu.
  if (digit === 0) return holdsCommand(press) ? undefined : asking('erase');
  if (digit !== undefined) {
    const chord = chords.chordOf(press);
    return { type: 'digit', digit, mode: chord === 'plain' ? undefined : chord };
  }

  if (press.altKey) return undefined;
  if (holdsCommand(press))
    return letter === 'a' && !press.shiftKey ? asking('select-all') : undefined;
  const shifted = press.shiftKey ? commandIn(SHIFTED_LETTERS, letter) : undefined;
  const command = shifted ?? commandIn(LETTERS, letter);
  const key = /[^ -~]/.test(press.key) ? PUNCTUATION[press.code] : press.key;
  return asking(command ?? NAMED_KEYS[key ?? '']);
}
