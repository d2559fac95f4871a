import * as v from 'valibot';
import { expect, test } from 'vitest';
import { temporaryFolder, temporaryStore } from './testing/temporary.ts';
import { storedValue } from './values.ts';

const Size = v.object({ width: v.number() });

test('a value is its fallback until set, and survives reopening', () => {
  const folder = temporaryFolder();
  const store = temporaryStore(folder);
  const size = storedValue(store, 'size', Size, { width: 1 });
  expect(size.get()).toEqual({ width: 1 });
  size.set({ width: 2 });
  store.close();
  expect(storedValue(temporaryStore(folder), 'size', Size, { width: 1 }).get()).toEqual({
    width: 2,
  });
});

test.each(['{"width":"wide"}', '{"wid'])('stored %s gives the fallback', (json) => {
  const store = temporaryStore();
  store.write((db) => db.prepare("INSERT INTO stored_values VALUES ('size', ?)").run(json));
  expect(storedValue(store, 'size', Size, { width: 1 }).get()).toEqual({ width: 1 });
});

test('a value that does not fit its schema is refused, and the old one kept', () => {
  const size = storedValue(temporaryStore(), 'size', Size, { width: 1 });
  size.set({ width: 2 });
  expect(() => size.set({ width: NaN })).toThrow();
  expect(size.get()).toEqual({ width: 2 });
});
