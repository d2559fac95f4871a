import { expect, test } from 'vitest';
import { generatorFor } from '../../engines.ts';
import { sumCellOf } from '../../puzzle/cages.ts';
import { KINDS } from '../../puzzle/kinds.ts';
import { rulesProblems } from '../../puzzle/rules-problems.ts';
import { rulesKey } from '../../puzzle/rules.ts';
import { range } from '../statistics.ts';
import { cageProposals } from './cage-sums.ts';
import { cagingsOf } from './cages.ts';
import { regionsOf } from './regions.ts';
import { settled } from './settle.ts';
import { sidesOf } from './sides.ts';
import type { Corner } from './sums.ts';

const request = { level: 'easy', seed: 1 } as const;
const killer = (await generatorFor(KINDS.killer)).generate(request);
const jigsaw = (await generatorFor(KINDS.jigsaw)).generate(request);
const cages = killer.rules.cages ?? [];
const SIDES = sidesOf(9);
const NO_TINTS = SIDES.map(() => -5);

const wallsAround = (groupOf: (cell: number) => unknown, size = 9): number[] =>
  sidesOf(size).map(([one, other]) => (groupOf(one) === groupOf(other) ? -7 : 7));

const cageWalls = wallsAround((cell) => cages.find(({ cells }) => cells.includes(cell)));

const corner = (likely: Record<number, number>, odds = 7): Corner => ({
  odds,
  chances: range(100).map((total) => likely[total] ?? 0.0001),
  right: 0.3,
  bottom: 0.3,
});

/** A Killer on which everything is clear, but for these corners and walls. */
function readKiller(unclear: Record<number, Corner>, walls = cageWalls) {
  const corners = range(81).map((cell) => {
    const cage = cages.find((one) => sumCellOf(one) === cell);
    return unclear[cell] ?? (cage ? corner({ [cage.sum]: 0.99 }) : corner({}, -7));
  });
  const print = { size: 9, walls, corners, outlines: walls.map((odds) => [odds, odds]) };
  return settled(9, [cageProposals(print, cagingsOf(print))], killer.givens);
}

const [first, second] = cages.filter(({ cells, sum }) => cells.length > 1 && sum > 7 && sum < 16);
const [firstCell, secondCell] = [first, second].map(sumCellOf);

test('a clear Killer has no doubts, though a note looks like a sum', () => {
  const { rules, printDoubts } = readKiller({ [Math.max(...first.cells)]: corner({ 1: 0.99 }) });
  expect([rulesKey(rules), printDoubts]).toEqual([rulesKey(killer.rules), []]);
});

test.each([
  ['misread', corner({ [first.sum + 1]: 0.9, [first.sum]: 0.09 }), first.sum + 1],
  ['out of its cage’s reach', corner({ 77: 0.9, [first.sum]: 0.09 }), 77],
  ['not seen', corner({}, -4), 0],
])('a sum that is %s is settled, and flagged', (_, seen, read) => {
  const { rules, printDoubts } = readKiller({ [firstCell]: seen });
  expect(rulesKey(rules)).toBe(rulesKey(killer.rules));
  expect(printDoubts).toMatchObject([{ kind: 'sum', cell: firstCell, read, settled: true }]);
});

test('two misread sums that still make 405 are settled by the solution', () => {
  const { rules, printDoubts } = readKiller({
    [firstCell]: corner({ [first.sum + 2]: 0.9, [first.sum]: 0.09 }),
    [secondCell]: corner({ [second.sum - 2]: 0.9, [second.sum]: 0.09 }),
  });
  expect(rulesKey(rules)).toBe(rulesKey(killer.rules));
  expect(printDoubts.map((doubt) => doubt.settled)).toEqual([true, true]);
});

test('a clear sum is never changed, even if the sums do not add up', () => {
  const { rules } = readKiller({ [firstCell]: corner({ [first.sum + 1]: 0.99 }) });
  expect(rules.cages).toContainEqual({ sum: first.sum + 1, cells: first.cells });
});

test('a cage has one sum, which settles any one faint wall or stray mark', () => {
  for (const at of range(SIDES.length).filter((side) => side % 7 === 0)) {
    const { rules, printDoubts } = readKiller({}, cageWalls.with(at, -cageWalls[at] / 4));
    expect(rulesKey(rules)).toBe(rulesKey(killer.rules));
    expect(printDoubts).toMatchObject([{ kind: 'wall', cells: SIDES[at], settled: true }]);
  }
});

const regionWalls = wallsAround((cell) => jigsaw.rules.regions?.[cell]);
const readRegions = (heavy: number[]) =>
  settled(9, [regionsOf(9, heavy, NO_TINTS).proposals], jigsaw.givens);

test('regions are of equal size, which settles any one misjudged line', () => {
  for (const at of range(SIDES.length).filter((side) => side % 7 === 0)) {
    const { rules, printDoubts } = readRegions(regionWalls.with(at, -regionWalls[at] / 3));
    expect(wallsAround((cell) => rules.regions?.[cell])).toEqual(regionWalls);
    expect(printDoubts).toMatchObject([{ of: 'region', cells: SIDES[at], settled: true }]);
  }
});

test('regions that are partly hidden are left open, not replaced by boxes', () => {
  const hidden = regionWalls.map((odds, at) => (SIDES[at][1] < 18 ? -7 : odds));
  expect(rulesProblems(readRegions(hidden).rules)).not.toEqual([]);
});

test('lines that are all alike leave the usual boxes', () => {
  const noise = SIDES.map((_, at) => 3 * Math.sin(at * at));
  expect(regionsOf(9, noise, NO_TINTS)).toMatchObject({
    proposals: [{ rules: {}, doubts: [] }],
    areShown: false,
  });
});
