import { describe, expect, it } from 'vitest';
import { engineFor, generatorFor } from '../engines.ts';
import { marksOf } from '../logic/marks.ts';
import { isSound } from '../logic/testing/soundness.ts';
import { gridOf, gridStringOf } from '../puzzle/grid.ts';
import { KIND_IDS, kindOf, KINDS, recipeOf } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import { regionProblems } from '../puzzle/rules-problems.ts';
import { saying } from '../testing/saying.ts';
import { solutionsUnder } from '../testing/variant-checker.ts';
import { reasoningOf } from '../text/hints/reasoning.ts';
import { whereToLook } from '../text/hints/where-to-look.ts';
import { t } from '../text/index.ts';
import { kindName } from '../text/kinds.ts';
import { looksLike } from './looks-like.ts';
import { leftoversPractice } from './practice.ts';

const puzzleOf = async (kind, level = 'medium') =>
  (await generatorFor(KINDS[kind])).generate({ level, seed: 3 });

describe('rules', () => {
  it.each([
    [{ size: 3 }, 'from 4×4 to 16×16, not 3×3'],
    [{ size: 7 }, 'A 7×7 grid cannot be divided into boxes'],
    [{ size: 5, regions: '1'.repeat(25), windows: true }, 'no room for Windoku'],
    [{ size: 4, regions: '1122' }, 'has 4 cells, but a 4×4 grid has 16'],
    [{ size: 4, regions: '1122112233443.45' }, '2 cells are in no region'],
    [{ size: 4, regions: '1112112233443344' }, 'Region 1 has 5 cells, but needs 4'],
    [{ size: 4, regions: '1221122133443344' }, 'Region 1 is in 2 pieces'],
    [{ size: 9, cages: [{ sum: 2, cells: [0, 1] }] }, 'cannot add up to 2'],
  ])('%j are refused by name', (rules, words) => {
    expect(() => engineFor(rules)).toThrow(saying(words));
  });

  it('give the cells of each faulty region', () => {
    expect(regionProblems(4, '1112112233443344')).toEqual([
      { kind: 'region-size', size: 4, region: 1, cells: [0, 1, 2, 4, 5] },
      { kind: 'region-size', size: 4, region: 2, cells: [3, 6, 7] },
    ]);
  });

  it.each(KIND_IDS)('of a generated %s puzzle are of that kind', async (kind) => {
    expect(kindOf((await puzzleOf(kind, 'easy')).rules)).toBe(kind);
  });

  it.each([
    [{ size: 9 }, 'classic', 'Classic'],
    [{ size: 8 }, '8x8', '8×8'],
    [{ size: 6, regions: '112233'.repeat(3) + '445566'.repeat(3) }, '6x6', '6×6'],
    [{ size: 4, regions: '1112312233423444', diagonals: true }, '4x4-jigsaw-x', '4×4 Jigsaw X'],
  ])('%j are of the kind %s', (rules, id, name) => {
    expect([kindOf(rules), t(kindName(recipeOf(rules)))]).toEqual([id, name]);
  });
});

it('tells which kind clues look like, if they are no classic puzzle', async () => {
  expect(looksLike((await puzzleOf('x', 'hard')).givens)).toEqual(['x']);
  const { givens, solution } = await puzzleOf('windoku', 'hard');
  expect(looksLike(givens)).toEqual(['windoku']);
  expect(looksLike(solution)).toEqual([]);
  expect(looksLike(new Uint8Array(81))).toEqual([]);
});

describe.each(['6x6', 'jigsaw', 'x', '16x16'])('the typo finder on %s', async (kind) => {
  const { rules, givens } = await puzzleOf(kind);
  const engine = engineFor(rules);
  const { findTypos } = await engine.loadDiagnosis();
  const clues = engine.layout.cells.filter((cell) => givens[cell]);
  const isImproper = (grid) => engine.verdictOf(grid).status !== 'unique';
  const SLIPS = {
    wrong: (cell) => givens.with(cell, (givens[cell] % rules.size) + 1),
    missed: (cell) => givens.with(cell, 0),
    moved: (cell) =>
      givens[cell + rules.size] === 0
        ? givens.with(cell, 0).with(cell + rules.size, givens[cell])
        : givens,
  };

  it.each(Object.keys(SLIPS))('undoes a %s clue, and offers only proper puzzles', (slip) => {
    const { fixes } = findTypos(clues.map(SLIPS[slip]).find(isImproper));
    expect(fixes.find(({ puzzle }) => puzzle === gridStringOf(givens))?.kind).toBe(slip);
    expect(solutionsUnder(rules, gridOf(fixes[0].puzzle))).toHaveLength(1);
    expect(fixes.map(({ puzzle }) => gridOf(puzzle)).filter(isImproper)).toEqual([]);
  });

  it('has nothing to say of a proper puzzle or an empty grid', () => {
    for (const grid of [givens, givens.map(() => 0)])
      expect(findTypos(grid)).toEqual({ fixes: [], implicated: [] });
  });
});

describe('the law of leftovers', () => {
  it.each([1, 2, 3, 4])('is true of jigsaw %i, and is drawn', async (seed) => {
    const { rules, givens, position, step } = leftoversPractice(seed);
    const [solution] = solutionsUnder(rules, givens);
    const uses = (await engineFor(rules).loadLogic()).usesOf(position, 'law-of-leftovers');
    expect(uses).toContainEqual(step);
    for (const use of uses) {
      const digitsIn = (cells) => cells.map((cell) => solution[cell]).sort();
      expect(digitsIn(use.evidence.innies)).toEqual(digitsIn(use.evidence.outies));
      expect(isSound(use, solution)).toBe(true);
    }
    expect(marksOf(layoutOf(rules), step).cells).toHaveLength(2 * step.evidence.innies.length);
  });

  it('is put into words', async () => {
    const engine = engineFor({ size: 4, regions: '1112132233243444' });
    const grid = gridOf('.....1..........');
    const candidates = Uint16Array.from(grid, (digit) => (digit ? 0 : 15));
    const [step] = (await engine.loadLogic()).usesOf(
      { grid, candidates, unique: false },
      'law-of-leftovers',
    );
    expect(whereToLook(engine.layout, step)).toBe(
      'Compare rows 1 and 2 with the regions that nearly fill them.',
    );
    expect(reasoningOf(engine.layout, step)).toEqual([
      'Rows 1 and 2 hold every digit twice, and so do the two regions that nearly fill them.',
      'One cell is in those rows but not in those regions: row 2, column 2.',
      'One cell is in those regions but not in those rows: row 3, column 3.',
      'All the other cells are shared, so the two leftover cells hold the same digit. And there can be no 2, 3 or 4 in row 2, column 2.',
      'That rules out 2, 3 and 4 in row 3, column 3.',
    ]);
  });
});

it.each(['jigsaw', '16x16'])('hints lead through an evil %s puzzle', async (kind) => {
  const { rules, givens: grid, solution } = await puzzleOf(kind, 'evil');
  const logic = await engineFor(rules).loadLogic();
  const applied = [];
  while (grid.includes(0)) {
    const { step } = logic.nextHint({ grid, solution, applied });
    expect(isSound(step, solution)).toBe(true);
    expect(reasoningOf(layoutOf(rules), step).join()).not.toMatch(/undefined|\{|NaN/);
    applied.push(...step.eliminations);
    for (const { cell, digit } of step.placements) grid[cell] = digit;
  }
});
