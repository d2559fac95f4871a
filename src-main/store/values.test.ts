import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { folderWithFormat, temporaryFolder, temporaryStore } from './testing/temporary.ts';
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

test('a field added inside an object takes its default, and the others are kept', () => {
  const store = temporaryStore();
  storedValue(store, 'place', v.object({ size: Size }), { size: { width: 1 } }).set({
    size: { width: 2 },
  });
  const Later = v.object({ size: v.object({ width: v.number(), height: v.number() }) });
  expect(storedValue(store, 'place', Later, { size: { width: 1, height: 5 } }).get()).toEqual({
    size: { width: 2, height: 5 },
  });
});

describe('the Solve draft of format 1', () => {
  const masks = v.array(v.number());
  const Draft = v.strictObject({
    givens: v.string(),
    answers: v.string(),
    revealed: v.string(),
    notes: masks,
    ruledOut: masks,
    name: v.string(),
    spoiled: v.boolean(),
  });
  const draftAs = (schema, fallback) =>
    storedValue(temporaryStore(folderWithFormat(1)), 'solve-draft', schema, fallback).get();

  test('is kept whole when a later version adds a field', () => {
    const stored = draftAs(Draft, null);
    expect(stored).toMatchObject({ name: 'Half typed', givens: expect.stringMatching(/^4.273/) });
    const Later = v.strictObject({ ...Draft.entries, rules: v.object({ size: v.number() }) });
    const empty = { ...stored, givens: '', name: '', notes: [], rules: { size: 9 } };
    expect(draftAs(Later, empty)).toEqual({ ...stored, rules: { size: 9 } });
  });

  test('can be converted by the schema of a later version', () => {
    const Later = v.union([
      v.strictObject({ title: v.string() }),
      v.pipe(
        Draft,
        v.transform(({ name }) => ({ title: name })),
      ),
    ]);
    expect(draftAs(Later, { title: '' })).toEqual({ title: 'Half typed' });
  });
});
