import { expect, it } from 'vitest';
import { engineFor } from '../../engines.ts';
import { gridOf, gridStringOf } from '../../puzzle/grid.ts';
import { layoutOf } from '../../puzzle/layout.ts';
import { rulesKey } from '../../puzzle/rules.ts';
import { createRandom, type Random } from '../../random.ts';
import { solutionsUnder } from '../../testing/variant-checker.ts';
import { CAGE_SLIPS, planted } from '../testing/cage-slips.ts';
import { randomCages } from '../testing/random-cages.ts';
import { findTypos } from './find.ts';

const size = 6;
const EMPTY = new Uint8Array(size * size);

function killerWith(solutions: number, random: Random): ReturnType<typeof randomCages> {
  for (;;) {
    const made = randomCages({ size }, 4, random);
    if (solutionsUnder({ size, cages: made.cages }, EMPTY, 3).length === solutions) return made;
  }
}

it.each(Object.entries(CAGE_SLIPS))(
  'undoes a slip, and offers only proper puzzles: %s',
  (kind, plant) => {
    const random = createRandom(kind);
    for (let found = 0; found < 4;) {
      const { cages } = killerWith(1, random);
      const typed = { size, cages: planted(plant, size, cages, random) };
      if (solutionsUnder(typed, EMPTY).length === 1) continue;
      found++;
      const fixes = findTypos(layoutOf(typed), EMPTY).fixes.map((fix) => ({
        rules: typed,
        ...fix,
      }));
      expect(fixes.find(({ rules }) => rulesKey(rules) === rulesKey({ size, cages }))?.kind).toBe(
        kind,
      );
      for (const { rules, puzzle } of fixes)
        expect(solutionsUnder(rules, gridOf(puzzle))).toHaveLength(1);
      expect(new Set(fixes.map(({ rules, puzzle }) => puzzle + rulesKey(rules))).size).toBe(
        fixes.length,
      );
    }
  },
);

it('finds nothing in a proper Killer, and a wrong clue in one that has it', () => {
  const { cages, solution } = killerWith(1, createRandom('clue'));
  const layout = layoutOf({ size, cages });
  expect(findTypos(layout, EMPTY).fixes).toEqual([]);
  expect(findTypos(layout, EMPTY.with(7, (solution[7] % size) + 1)).fixes).toContainEqual(
    expect.objectContaining({ kind: 'wrong', puzzle: gridStringOf(EMPTY.with(7, solution[7])) }),
  );
});

it('shows where two solutions differ, and the clues that would tell them apart', async () => {
  const rules = { size, cages: killerWith(2, createRandom('two')).cages };
  const [one, other] = solutionsUnder(rules, EMPTY);
  const engine = engineFor(rules);
  const differing = engine.layout.cells.filter((cell) => one[cell] !== other[cell]);
  const diagnosis = await engine.loadDiagnosis();
  expect(diagnosis.undecidedCells(EMPTY, Uint8Array.from(one))).toEqual(differing);
  expect(diagnosis.findTypos(EMPTY).fixes.filter(({ kind }) => kind === 'missed')).toHaveLength(
    2 * differing.length,
  );
});
