import type { KeyPress } from '../keys.ts';

/** `held` names the modifiers and locks, such as `Ctrl Shift NumLock`. */
export const press = (key: string, code: string, held = '', timeStamp = 1000): KeyPress => ({
  key,
  code,
  timeStamp,
  shiftKey: held.includes('Shift'),
  ctrlKey: held.includes('Ctrl'),
  metaKey: held.includes('Cmd'),
  altKey: held.includes('Alt'),
  getModifierState: (name) => held.includes(name),
});
