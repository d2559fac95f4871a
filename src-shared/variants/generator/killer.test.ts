import { describe, expect, it } from 'vitest';
import { dailyKillerLevel } from '../../game/daily-killer.ts';
import { filledCount, gridStringOf } from '../../puzzle/grid.ts';
import { KINDS } from '../../puzzle/kinds.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { countPieces } from '../../puzzle/neighbours.ts';
import { rulesKey } from '../../puzzle/rules.ts';
import { saying } from '../../testing/saying.ts';
import { solutionsUnder } from '../../testing/variant-checker.ts';
import { generatorOf } from './generate.ts';

const killers = generatorOf(KINDS.killer);

const shapesOf = (cages, move = (cell) => cell) =>
  cages.map(({ cells }) => String(cells.map(move).sort())).sort();

describe('a generated Killer', () => {
  it.each(LEVELS)('looks like a newspaper’s at the %s level', (level) => {
    const { rules, givens } = killers.generate({ level, seed: 2 });
    const { cages } = rules;
    expect(cages.flatMap(({ cells }) => cells).sort((a, b) => a - b)).toEqual([...givens.keys()]);
    expect(cages.filter(({ cells }) => countPieces(9, cells) > 1 || cells.length > 6)).toEqual([]);
    expect(cages.filter(({ cells }) => cells.length === 1).length).toBeLessThanOrEqual(2);
    expect(shapesOf(cages, (cell) => 80 - cell)).toEqual(shapesOf(cages));
    expect(filledCount(givens)).toBeLessThanOrEqual(level === 'easy' ? 10 : 0);
  });

  it('can be mirrored, or of any level', () => {
    const { cages } = killers.generate({ level: 'medium', seed: 1, symmetry: 'mirror' }).rules;
    expect(shapesOf(cages, (cell) => cell + 8 - 2 * (cell % 9))).toEqual(shapesOf(cages));
    const { rules, givens, solution } = killers.generate({ level: 'any', seed: 1 });
    expect(solutionsUnder(rules, givens)).toEqual([[...solution]]);
  });

  it('gets new cages from rules that have some', () => {
    const { rules } = killers.generate({ level: 'easy', seed: 1 });
    const request = { level: 'medium', seed: 1 };
    expect(generatorOf(rules).generate(request)).toEqual(killers.generate(request));
  });

  it.each([
    [KINDS.killer, { level: 'easy', clues: 20 }, 'cages in place of clues'],
    [KINDS.killer, { level: 'easy', technique: 'innies-outies' }, 'belongs to the hard level'],
    [KINDS.killer, { level: 'evil', technique: 'unique-rectangle-1' }, 'Killer puzzles never use'],
    [KINDS.x, { level: 'evil', technique: 'rule-of-45' }, 'X puzzles never use'],
  ])('is refused for %j, %j', (recipe, request, words) => {
    expect(() => generatorOf(recipe).generate({ seed: 1, ...request })).toThrow(saying(words));
  });
});

// Players share the daily puzzle across versions. A change that alters this needs another design.
it('keeps a week of daily Killers as they are', async () => {
  const week = ['03', '04', '05', '06', '07', '08', '09'].map((day) => {
    const date = `2027-01-${day}`;
    const { rules, givens, level } = killers.dailyPuzzle(date, dailyKillerLevel(date));
    return `${date}\t${level}\t${gridStringOf(givens)}\t${rulesKey(rules)}\n`;
  });
  await expect(week.join('')).toMatchFileSnapshot('pins/daily-killers.tsv');
});
