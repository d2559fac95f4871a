import { symbolOf, type Digit } from '../../src-shared/puzzle/cells.ts';

/** The parts of a KeyboardEvent that are read here. */
export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'timeStamp' | 'getModifierState'
>;

/** What the keys held with a digit ask for. */
export type Chord = 'plain' | 'corner' | 'centre' | 'colour';

/** Windows makes up its Shift release in the same instant as the key; no hand is this quick. */
const MADE_UP_RELEASE_MS = 10;

const typesDigit = (press: KeyPress): boolean => /^[0-9]$/.test(press.key);
const isOnNumberPad = (press: KeyPress): boolean => press.code.startsWith('Numpad');

/**
 * The digit, 0 to 9, that a key stands for: the one that it types, or else the one printed on it.
 * So the top row works with or without Shift on any layout, and the number pad with or without
 * Num Lock. Ask this before treating a key as an arrow: the pad's 4 can call itself ArrowLeft.
 * Given a size above 9, the letters from A are digits too.
 */
export function digitOf(press: KeyPress, size = 9): Digit | undefined {
  if (typesDigit(press)) return Number(press.key);
  const printed = /^(?:Digit|Numpad)([0-9])$/.exec(press.code);
  return printed ? Number(printed[1]) : letterDigitOf(press, size);
}

/** With Ctrl or Alt a letter stays a command, such as Copy, or opens a menu. */
function letterDigitOf(press: KeyPress, size: number): Digit | undefined {
  if (holdsCommand(press) || press.altKey) return undefined;
  const letter = letterOf(press)?.toUpperCase();
  for (let digit = 10; digit <= size; digit++) if (symbolOf(digit) === letter) return digit;
  return undefined;
}

/** Ctrl, or Cmd on macOS. */
export const holdsCommand = (press: Pick<KeyPress, 'ctrlKey' | 'metaKey'>): boolean =>
  press.ctrlKey || press.metaKey;

/** The Latin letter of a shortcut, in lower case; by its place where the layout has none. */
export function letterOf(press: KeyPress): string | undefined {
  if (/^[a-z]$/i.test(press.key)) return press.key.toLowerCase();
  // Thai and Hindi keys type vowel signs, some Arabic keys two letters, and some keys nothing.
  const hasNoLatin = /[^ -~]|^(?:Unidentified|Process|)$/.test(press.key);
  return hasNoLatin ? /^Key([A-Z])$/.exec(press.code)?.[1].toLowerCase() : undefined;
}

/** Reads the keys held with a digit. Give it every keyup, and ask it about a digit's keydown. */
export class ChordReader {
  #shiftReleasedAt = -Infinity;

  keyUp(press: KeyPress): void {
    if (press.key === 'Shift') this.#shiftReleasedAt = press.timeStamp;
  }

  chordOf(press: KeyPress): Chord {
    // Alt stands in for Shift on layouts whose digits use Shift up.
    const second = press.altKey || this.#meansShift(press);
    if (holdsCommand(press)) return second ? 'colour' : 'centre';
    return second ? 'corner' : 'plain';
  }

  #meansShift(press: KeyPress): boolean {
    // On AZERTY, Shift is simply how a digit is typed.
    if (!isOnNumberPad(press)) return press.shiftKey && !typesDigit(press);
    if (press.shiftKey) return true;
    // Windows reports Shift as released, then sends the key as if Num Lock were off.
    const justReleased = press.timeStamp - this.#shiftReleasedAt < MADE_UP_RELEASE_MS;
    return !typesDigit(press) && (press.getModifierState('NumLock') || justReleased);
  }
}
