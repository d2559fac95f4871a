import { expect, test } from 'vitest';
import { gridOf } from '../puzzle/grid.ts';
import { CLASSIC_RULES } from '../puzzle/rules.ts';
import { SAMPLES } from '../testing/samples.ts';
import { judgeOf } from './judge.ts';
import type { CellObservation } from './observation.ts';
import { scannedCellsOf } from './reading.ts';
import { range } from './statistics.ts';

const { givens, solution } = SAMPLES.hard;
const bandsSwapped = (line: string) => line.slice(0, 27) + line.slice(54) + line.slice(27, 54);
const ASYMMETRIC = { givens: bandsSwapped(givens), solution: bandsSwapped(solution) };
const PAPER = [240, 240, 240];
const BLACK = { strength: 0.7, red: 0, blue: 0, colour: [70, 70, 70], paper: PAPER };
const BLUE = { strength: 0.5, red: 0, blue: 0.4, colour: [100, 100, 200], paper: PAPER };

const chancesOf = (likely: Record<number, number>) =>
  range(10).map((digit) => likely[digit] ?? 0.001);

/** A page on which everything is clear, but for the cells in `except`. */
const seen = (
  clues: string,
  digits: string,
  except: Record<number, Partial<CellObservation>> = {},
) =>
  Array.from(gridOf(digits), (digit, cell) => ({
    chances: chancesOf({ [digit]: 0.99 }),
    handwritten: clues[cell] === '.' ? 7 : -7,
    ink: clues[cell] === '.' ? BLUE : BLACK,
    notes: 0,
    noteDigits: 0,
    crossed: -8,
    weight: 0.08,
    cutOff: false,
    ...except[cell],
  }));

const scannedGridOf = (observations: readonly CellObservation[]) =>
  scannedCellsOf(judgeOf(CLASSIC_RULES), observations);

const changed = (line: string, cell: number, digit: string) => [...line].with(cell, digit).join('');

test('a clear page has two layers and no doubts', () => {
  expect(scannedGridOf(seen(givens, solution))).toEqual({
    puzzle: givens,
    attempt: solution,
    notes: [],
    doubts: [],
  });
});

test('the rules correct a doubtful clue, and it is flagged', () => {
  const reading = scannedGridOf(
    seen(givens, givens, { 10: { chances: chancesOf({ 3: 0.9, 8: 0.09 }) } }),
  );
  expect(reading).toEqual({
    puzzle: givens,
    attempt: givens,
    notes: [],
    doubts: [{ cell: 10, reason: 'corrected' }],
  });
});

test('the rules find a clue that was too faint to see', () => {
  const reading = scannedGridOf(
    seen(givens, givens, { 0: { chances: chancesOf({ 0: 0.7, 4: 0.29 }) } }),
  );
  expect([reading.puzzle, reading.doubts]).toEqual([givens, [{ cell: 0, reason: 'corrected' }]]);
});

test('a clear clue is never changed, even where it repeats', () => {
  const misprint = changed(givens, 0, '2');
  const { puzzle, doubts } = scannedGridOf(seen(misprint, misprint));
  expect(puzzle).toBe(misprint);
  expect(doubts).toEqual([0, 2].map((cell) => ({ cell, reason: 'clash' })));
});

test('handwriting is never bent towards the solution, only flagged', () => {
  const reading = scannedGridOf(
    seen(givens, solution, { 1: { chances: chancesOf({ 7: 0.51, 1: 0.48 }) } }),
  );
  expect(reading.attempt).toBe(changed(solution, 1, '7'));
  expect(reading.doubts).toEqual([{ cell: 1, reason: 'digit' }]);
});

test('a wrong answer that looks printed becomes an answer, and stays wrong', () => {
  const { givens, solution } = ASYMMETRIC;
  const neat = { chances: chancesOf({ 7: 0.6, 1: 0.39 }), handwritten: -1 };
  const observations = seen(givens, solution, { 1: neat }).map((cell) => ({ ...cell, ink: BLACK }));
  expect(scannedGridOf(observations)).toEqual({
    puzzle: givens,
    attempt: changed(solution, 1, '7'),
    notes: [],
    doubts: [{ cell: 1, reason: 'layer' }],
  });
});

test('ink decides where the shape leaves it open', () => {
  const { givens, solution } = ASYMMETRIC;
  const reading = scannedGridOf(
    seen(givens, solution, { 0: { handwritten: 1 }, 1: { handwritten: -1 } }),
  );
  expect([reading.puzzle, reading.doubts]).toEqual([givens, []]);
});

test('the font decides where the ink is the same', () => {
  const { givens, solution } = ASYMMETRIC;
  const shapeFor = (cell: number) => Float32Array.from(givens[cell] === '.' ? [0.6, 0.8] : [1, 0]);
  const observations = seen(givens, solution, {
    0: { handwritten: 2 },
    1: { handwritten: -2 },
  }).map((observation, cell) => ({ ...observation, ink: BLACK, shape: shapeFor(cell) }));
  expect(scannedGridOf(observations)).toEqual({
    puzzle: givens,
    attempt: solution,
    notes: [],
    doubts: [],
  });
});

test('symmetry decides where the clues have it', () => {
  const observations = seen(givens, solution, { 0: { handwritten: 1 }, 1: { handwritten: -1 } });
  const reading = scannedGridOf(observations.map((cell) => ({ ...cell, ink: BLACK })));
  expect([reading.puzzle, reading.doubts]).toEqual([givens, []]);
});

test('clues in two colours are all clues when the puzzle needs them', () => {
  const coloured = Object.fromEntries(range(18).map((cell) => [cell, { ink: BLUE }]));
  expect(scannedGridOf(seen(givens, givens, coloured)).puzzle).toBe(givens);
});

test('notes leave their cell blank, and are flagged only if they might be an answer', () => {
  const [sure, unsure] = range(81).filter((cell) => givens[cell] === '.');
  const reading = scannedGridOf(
    seen(givens, givens, {
      [sure]: { notes: 0.98, noteDigits: 0b10010 },
      [unsure]: { chances: chancesOf({ 0: 0.6, 5: 0.39 }), notes: 0.59 },
    }),
  );
  expect(reading).toEqual({
    puzzle: givens,
    attempt: givens,
    notes: [
      { cell: sure, digits: 0b10010 },
      { cell: unsure, digits: 0 },
    ],
    doubts: [{ cell: unsure, reason: 'notes' }],
  });
});

test('a slight doubt flags a wrong answer, but not a right one', () => {
  const doubtsOf = (digit: string, seenToo: Partial<CellObservation>) =>
    scannedGridOf(seen(givens, changed(solution, 1, digit), { 1: seenToo })).doubts;
  const perhapsTrace = (digit: string) => ({ chances: chancesOf({ 0: 0.08, [digit]: 0.91 }) });
  expect(doubtsOf('7', {})).toEqual([]);
  expect(doubtsOf('7', perhapsTrace('7'))).toEqual([{ cell: 1, reason: 'faint' }]);
  expect(doubtsOf('7', { crossed: -2 })).toEqual([{ cell: 1, reason: 'digit' }]);
  expect(doubtsOf(solution[1], { ...perhapsTrace(solution[1]), crossed: -2 })).toEqual([]);
});

test('a cell that the picture cuts off is flagged', () => {
  expect(scannedGridOf(seen(givens, givens, { 8: { cutOff: true } })).doubts).toEqual([
    { cell: 8, reason: 'digit' },
  ]);
});
