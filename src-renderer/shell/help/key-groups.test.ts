import { expect, it } from 'vitest';
import { keyGroups } from './key-groups.ts';

const colourKeys = (isMac: boolean) =>
  keyGroups(isMac)
    .flatMap(([, rows]) => rows)
    .find(([, effect]) => effect === 'Colour')![0];

it('shows colour keys that macOS does not keep for screenshots', () => {
  expect(colourKeys(true)).toEqual(['Cmd+Option+digit']);
  expect(colourKeys(false)).toEqual(['Ctrl+Shift+digit']);
});
