import type { Mode } from '../../../src-shared/editing/edits.ts';
import { symbolOf, type Digit } from '../../../src-shared/puzzle/cells.ts';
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
export type Command =
  | LetterCommand
  | 'highlight-previous'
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

/** A tooltip that ends with the command's key. */
export const titled = (name: string, command: LetterCommand): string =>
  t('play.withKey', { name, key: LETTERS[command].toUpperCase() });

const asking = (command?: Command): Intent | undefined => command && { type: 'command', command };

/** What a key asks of a game. Arrows are the board's business, and undo the app's. */
export function intentOf(press: KeyPress, chords: ChordReader, layout: Layout): Intent | undefined {
  const letter = letterOf(press);
  // Ctrl with a letter, or with 0, is left to the menu.
  const lettered = holdsCommand(press)
    ? undefined
    : layout.digits.find((digit) => symbolOf(digit).toLowerCase() === letter);
  const digit = digitOf(press) ?? lettered;
  if (digit === 0) return holdsCommand(press) ? undefined : asking('erase');
  if (digit !== undefined) {
    const chord = chords.chordOf(press);
    return { type: 'digit', digit, mode: chord === 'plain' ? undefined : chord };
  }

  if (press.altKey) return undefined;
  if (holdsCommand(press))
    return letter === 'a' && !press.shiftKey ? asking('select-all') : undefined;
  const command = (Object.keys(LETTERS) as LetterCommand[]).find(
    (name) => LETTERS[name] === letter,
  );
  if (command === 'highlight-next' && press.shiftKey) return asking('highlight-previous');
  const key = /[^ -~]/.test(press.key) ? PUNCTUATION[press.code] : press.key;
  return asking(command ?? NAMED_KEYS[key ?? '']);
}
