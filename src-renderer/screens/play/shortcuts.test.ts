import { describe, expect, it } from 'vitest';
import { CLASSIC, layoutOf } from '../../../src-shared/puzzle/layout.ts';
import { ChordReader } from '../../board/keys.ts';
import { press } from '../../board/testing/press.ts';
import { intentOf, titled } from './shortcuts.ts';

describe('the keys of Play', () => {
  it.each([
    ['5', 'Digit5', '', { type: 'digit', digit: 5 }],
    ['%', 'Digit5', 'Shift', { type: 'digit', digit: 5, mode: 'corner' }],
    ['0', 'Numpad0', '', { type: 'command', command: 'erase' }],
    ['x', 'KeyX', '', { type: 'command', command: 'corner' }],
    ['z', 'KeyW', '', { type: 'command', command: 'digit' }],
    ['I', 'KeyI', 'Shift', { type: 'command', command: 'highlight-previous' }],
    ['\u0e37', 'KeyN', '', { type: 'command', command: 'notes' }],
    ['.', 'Comma', 'Shift', { type: 'command', command: 'next-page' }],
    ['б', 'Comma', '', { type: 'command', command: 'previous-page' }],
    ['£', 'Digit3', 'Cmd Alt', { type: 'digit', digit: 3, mode: 'colour' }],
    ['a', 'KeyQ', 'Cmd', { type: 'command', command: 'select-all' }],
    ['H', 'KeyH', 'CapsLock', { type: 'command', command: 'hint' }],
  ])('%s (%s) with "%s"', (key, code, held, intent) => {
    expect(intentOf(press(key, code, held), new ChordReader(), CLASSIC)).toEqual(intent);
  });

  it.each([
    ['c', 'KeyC', 'Ctrl'],
    ['z', 'KeyZ', 'Ctrl'],
    ['p', 'KeyP', 'Cmd'],
    ['f', 'KeyF', 'Alt'],
    ['0', 'Digit0', 'Ctrl'],
    ['ArrowLeft', 'ArrowLeft', ''],
  ])('leave %s (%s) with "%s" to the menu and the board', (key, code, held) => {
    expect(intentOf(press(key, code, held), new ChordReader(), CLASSIC)).toBeUndefined();
  });

  it('take a letter as a digit on a board that has it', () => {
    const on = (size, ...key) => intentOf(press(...key), new ChordReader(), layoutOf({ size }));
    expect(on(12, 'c', 'KeyC')).toEqual({ type: 'digit', digit: 12 });
    expect(on(12, 'f', 'KeyF')).toMatchObject({ command: 'fill-notes' });
    expect(on(16, 'F', 'KeyF', 'Shift')).toEqual({ type: 'digit', digit: 15, mode: 'corner' });
    expect(on(16, 'a', 'KeyA', 'Ctrl')).toMatchObject({ command: 'select-all' });
  });

  it('reach every command on 16×16 that they reach on 9×9', () => {
    const commandsOn = (size) =>
      new Set(
        [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) =>
          [
            press(letter.toLowerCase(), `Key${letter}`),
            press(letter, `Key${letter}`, 'Shift'),
          ].flatMap((key) => intentOf(key, new ChordReader(), layoutOf({ size }))?.command ?? []),
        ),
      );
    expect(commandsOn(16)).toEqual(commandsOn(9));
    expect(commandsOn(9)).toContain('read-box');
  });

  it('are named in tooltips as they are on that board', () => {
    expect([9, 12, 16].map((size) => titled('Fill', 'fill-notes', size))).toEqual([
      'Fill (F)',
      'Fill (F)',
      'Fill (Shift+U)',
    ]);
  });
});
