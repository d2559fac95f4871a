import { describe, expect, it } from 'vitest';
import { ChordReader, digitOf, letterOf, type KeyPress } from './keys.ts';
import { press } from './testing/press.ts';

const read = (key: KeyPress, reader = new ChordReader()) =>
  `${digitOf(key)} ${reader.chordOf(key)}`;

describe('digit keys', () => {
  it.each([
    ['QWERTY', '7', 'Digit7', '', '7 plain'],
    ['QWERTY', '0', 'Digit0', '', '0 plain'],
    ['QWERTY', '&', 'Digit7', 'Shift', '7 corner'],
    ['QWERTY', '7', 'Digit7', 'Ctrl', '7 centre'],
    ['QWERTY', '&', 'Digit7', 'Ctrl Shift', '7 colour'],
    ['macOS', '7', 'Digit7', 'Cmd', '7 centre'],
    ['macOS', '¶', 'Digit7', 'Alt', '7 corner'],
    ['AZERTY', 'è', 'Digit7', '', '7 plain'],
    ['AZERTY', '7', 'Digit7', 'Shift', '7 plain'],
    ['AZERTY', 'è', 'Digit7', 'Alt', '7 corner'],
    ['AZERTY', 'è', 'Digit7', 'Ctrl', '7 centre'],
    ['AZERTY', '7', 'Digit7', 'Ctrl Shift', '7 centre'],
    ['AZERTY', '7', 'Digit7', 'CapsLock', '7 plain'],
    ['AZERTY', 'è', 'Digit7', 'CapsLock Shift', '7 corner'],
    ['a screen keyboard', '7', '', '', '7 plain'],
    ['the number pad', '4', 'Numpad4', 'NumLock', '4 plain'],
    ['the number pad', 'ArrowLeft', 'Numpad4', '', '4 plain'],
    ['the number pad', '4', 'Numpad4', 'NumLock Ctrl', '4 centre'],
    ['the number pad on Linux', 'ArrowLeft', 'Numpad4', 'NumLock Shift', '4 corner'],
    ['the number pad on macOS', '4', 'Numpad4', 'Shift', '4 corner'],
    ['the number pad on Windows', 'ArrowLeft', 'Numpad4', 'NumLock', '4 corner'],
  ])('on %s, %s (%s) with "%s" is %s', (_layout, key, code, held, expected) => {
    expect(read(press(key, code, held))).toBe(expected);
  });

  it('sees through the Shift release that Windows makes up before a number pad key', () => {
    const reader = new ChordReader();
    reader.keyUp(press('Shift', 'ShiftLeft', '', 1000));
    expect(read(press('End', 'Numpad1', '', 1001), reader)).toBe('1 corner');
    expect(read(press('1', 'Numpad1', 'NumLock', 1002), reader)).toBe('1 plain');
    expect(read(press('End', 'Numpad1', '', 1200), reader)).toBe('1 plain');
  });

  it('finds no digit in arrows, letters or function keys', () => {
    for (const name of ['ArrowLeft', 'End', 'F1', 'KeyA', 'NumpadEnter']) {
      expect(digitOf(press(name, name))).toBeUndefined();
    }
  });
});

describe('letter keys', () => {
  it('goes by the letter typed, wherever the layout puts it', () => {
    expect(letterOf(press('z', 'KeyW'))).toBe('z');
    expect(letterOf(press('X', 'KeyX', 'Shift'))).toBe('x');
    expect(letterOf(press(',', 'KeyM'))).toBeUndefined();
  });

  it.each([
    ['Russian', 'я', 'KeyZ', 'z'],
    ['Thai', '\u0e49', 'KeyH', 'h'],
    ['Thai', '\u0e37', 'KeyN', 'n'],
    ['Hindi', '\u0902', 'KeyX', 'x'],
    ['Hindi', '\u093f', 'KeyF', 'f'],
    ['Hindi', 'Unidentified', 'KeyZ', 'z'],
    ['Arabic', 'لا', 'KeyB', 'b'],
  ])('goes by place on a %s layout: %s (%s)', (_layout, key, code, letter) => {
    expect(letterOf(press(key, code))).toBe(letter);
  });
});

describe('letters', () => {
  const letter = (key: string, held = '') => press(key, `Key${key.toUpperCase()}`, held);

  it('are digits as far as the size goes', () => {
    const keys = ['a', 'C', 'd', 'g', 'h'].map((key) => letter(key));
    const none = undefined;
    expect(keys.map((key) => digitOf(key, 16))).toEqual([10, 12, 13, 16, none]);
    expect(keys.map((key) => digitOf(key, 12))).toEqual([10, 12, none, none, none]);
    expect(digitOf(keys[0])).toBe(none);
  });

  it('stay commands with Ctrl, and make a corner note with Shift', () => {
    expect(digitOf(letter('c', 'Ctrl'), 16)).toBeUndefined();
    expect(new ChordReader().chordOf(letter('C', 'Shift'))).toBe('corner');
  });

  it('go by their place on a layout with no Latin letters', () => {
    expect(digitOf(press('и', 'KeyB'), 16)).toBe(11);
  });
});
