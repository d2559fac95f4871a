import { describe, expect, it } from 'vitest';
import { ChordReader } from '../../board/keys.ts';
import { press } from '../../board/testing/press.ts';
import { intentOf } from './shortcuts.ts';

describe('the keys of Play', () => {
  it.each([
    ['5', 'Digit5', '', { type: 'digit', digit: 5 }],
    ['%', 'Digit5', 'Shift', { type: 'digit', digit: 5, mode: 'corner' }],
    ['0', 'Numpad0', '', { type: 'command', command: 'erase' }],
    ['x', 'KeyX', '', { type: 'mode', mode: 'corner' }],
    ['z', 'KeyW', '', { type: 'mode', mode: 'digit' }],
    ['a', 'KeyQ', 'Cmd', { type: 'command', command: 'select-all' }],
    ['H', 'KeyH', 'CapsLock', { type: 'command', command: 'hint' }],
  ])('%s (%s) with "%s"', (key, code, held, intent) => {
    expect(intentOf(press(key, code, held), new ChordReader())).toEqual(intent);
  });

  it.each([
    ['c', 'KeyC', 'Ctrl'],
    ['z', 'KeyZ', 'Ctrl'],
    ['p', 'KeyP', 'Cmd'],
    ['f', 'KeyF', 'Alt'],
    ['0', 'Digit0', 'Ctrl'],
    ['ArrowLeft', 'ArrowLeft', ''],
  ])('leave %s (%s) with "%s" to the menu and the board', (key, code, held) => {
    expect(intentOf(press(key, code, held), new ChordReader())).toBeUndefined();
  });
});
