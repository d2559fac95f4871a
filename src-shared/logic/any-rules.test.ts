import { describe, expect, it } from 'vitest';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import { layoutOf } from '../puzzle/layout.ts';
import { ALL_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { createRandom } from '../random.ts';
import { explain, usesOf } from './explain.ts';
import { nextHint } from './hint.ts';
import { isProved } from './testing/proofs.ts';
import { referencePuzzle } from './testing/reference-solver.ts';
import { isSound } from './testing/soundness.ts';

const JIGSAW = [
  '111122333',
  '111222333',
  '141222233',
  '444555663',
  '444555666',
  '744555666',
  '778888969',
  '777888999',
  '777889999',
].join('');

/** Each reaches across the corner of a box, so its cells share no house. Each puzzle fills in the sums. */
const CAGES = [8, 20].map((cell) => ({ sum: 0, cells: [cell, cell + 7] }));

const KINDS = [
  { name: '6×6', rules: { size: 6 }, clues: 0, puzzles: 6 },
  { name: '6×6 with cages', rules: { size: 6, cages: CAGES }, clues: 0, puzzles: 6 },
  { name: '16×16', rules: { size: 16 }, clues: 125, puzzles: 1 },
  { name: 'X', rules: { size: 9, diagonals: true }, clues: 25, puzzles: 2 },
  { name: 'Windoku', rules: { size: 9, windows: true }, clues: 22, puzzles: 2 },
  { name: 'a jigsaw', rules: { size: 9, regions: JIGSAW }, clues: 26, puzzles: 2 },
];

const UNIQUENESS = ALL_TECHNIQUE_IDS.filter((id) => /unique-|hidden-rectangle|bug-/.test(id));
/** While most cells are blank, these have uses by the hundred thousand. */
const SLOW = ['als-xy-wing', 'forcing-net'];

describe.each(KINDS)('the ladder on $name', ({ name, rules, clues, puzzles }) => {
  const random = createRandom(name);
  const made = Array.from({ length: puzzles }, () => {
    const { givens, solution } = referencePuzzle(layoutOf(rules), clues, random);
    const cages = rules.cages?.map(({ cells }) => ({
      cells,
      sum: solution[cells[0]] + solution[cells[1]],
    }));
    return { layout: layoutOf({ ...rules, cages }), givens, solution };
  });
  const startOf = (layout, givens) => candidateGridOf(layout, givens, { unique: true });
  const isWrong = (layout, position, step, solution) =>
    !isSound(step, solution) || !isProved(layout, position, step);

  it('finishes puzzles with no wrong step', () => {
    for (const { layout, givens, solution } of made) {
      let position = startOf(layout, givens);
      for (const step of explain(layout, position).steps) {
        if (isWrong(layout, position, step, solution)) expect.fail(JSON.stringify(step));
        position = afterStep(layout, position, step);
      }
      expect(position.grid).toEqual(solution);
      expect(nextHint(layout, { grid: givens, solution }).kind).toBe('step');
    }
  });

  it('finds only true uses of every technique, and none that rests on uniqueness', () => {
    const used = new Set();
    for (const { layout, givens, solution } of made) {
      const start = startOf(layout, givens);
      const { steps } = explain(layout, start);
      const later = steps
        .slice(0, steps.length / 2)
        .reduce((position, step) => afterStep(layout, position, step), start);
      for (const technique of ALL_TECHNIQUE_IDS) {
        const position = SLOW.includes(technique) ? later : start;
        const uses = usesOf(layout, position, technique);
        expect(uses.filter((use) => isWrong(layout, position, use, solution))).toEqual([]);
        if (uses.length > 0) used.add(technique);
      }
    }
    expect(used.size).toBeGreaterThan(20);
    expect(UNIQUENESS.filter((technique) => used.has(technique))).toEqual([]);
  });
});
