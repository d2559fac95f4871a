import { describe, expect, it } from 'vitest';
import { skipAction } from '../editing/hint.ts';
import { engineFor } from '../engines.ts';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import { KINDS } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import { KILLER_TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { reasoningOf } from '../text/hints/reasoning.ts';
import { generatorOf } from '../variants/generator/generate.ts';
import { killerPractice } from '../variants/practice.ts';
import { explain, usesOf } from './explain.ts';
import { nextHint } from './hint.ts';
import { isProved } from './testing/proofs.ts';
import { isSound } from './testing/soundness.ts';

const killer = (level, seed, recipe = KINDS.killer) =>
  generatorOf(recipe).generate({ level, seed });

const faultsIn = (layout, position, steps, solution) =>
  steps.filter((step) => !isSound(step, solution) || !isProved(layout, position, step));

/** Follows the hints to the end, and checks each in the position that the player is shown. */
function hintsOf({ rules, givens, solution }) {
  const layout = layoutOf(rules);
  const [grid, applied, steps] = [givens.slice(), [], []];
  while (grid.includes(0)) {
    const hint = nextHint(layout, { grid, solution, applied });
    if (hint.kind !== 'step') expect.fail(`The hints ran out after ${steps.length}.`);
    const { step, candidates } = hint;
    expect(faultsIn(layout, { grid, candidates }, [step], solution)).toEqual([]);
    expect(reasoningOf(layout, step).join(' ')).not.toMatch(/undefined|NaN| {2}| [,.]/);
    steps.push(step);
    applied.push(...step.eliminations);
    for (const { cell, digit } of step.placements) grid[cell] = digit;
  }
  return steps;
}

describe.each(KILLER_TECHNIQUE_IDS)('%s', (technique) => {
  it('is the next step of its practice position, where its uses are proved', () => {
    const { rules, givens, position, step } = killerPractice(technique, 1);
    const layout = layoutOf(rules);
    const { status, solution } = engineFor(rules).verdictOf(givens);
    expect(status).toBe('unique');
    const uses = usesOf(layout, position, technique);
    expect(uses).toContainEqual(step);
    expect(faultsIn(layout, position, uses.slice(0, 20), solution)).toEqual([]);
    expect(reasoningOf(layout, step).join('\n')).toMatchSnapshot();
  });
});

describe('the hints of a Killer', () => {
  it.each([1, 2, 3])('each give a digit at the easy level, seed %i', (seed) => {
    const steps = hintsOf(killer('easy', seed));
    expect(steps.filter(({ placements }) => placements.length === 0)).toEqual([]);
  });

  it('leave out most of the eliminations that the walk-through makes', () => {
    const puzzle = killer('medium', 1);
    const layout = layoutOf(puzzle.rules);
    const { steps } = explain(layout, candidateGridOf(layout, puzzle.givens, { unique: true }));
    expect(hintsOf(puzzle).length - 81).toBeLessThan((steps.length - 81) / 2);
  });

  it('give a digit straight after the steps on the way to it are skipped', () => {
    const { rules, givens, solution } = killer('expert', 4);
    const layout = layoutOf(rules);
    const [grid, applied, skipped] = [givens.slice(), [], []];
    while (grid.includes(0)) {
      const hint = nextHint(layout, { grid, solution, applied });
      skipped.push(hint.following.length);
      applied.push(...skipAction(hint).eliminations);
      const { placements } = nextHint(layout, { grid, solution, applied }).step;
      expect(placements).toEqual([
        { cell: expect.any(Number), digit: solution[placements[0]?.cell] },
      ]);
      grid[placements[0].cell] = placements[0].digit;
    }
    expect(Math.max(...skipped)).toBeGreaterThan(30);
  });

  it.each([
    ['evil', KINDS.killer],
    ['expert', { size: 6, killer: true }],
    ['hard', { size: 8, killer: true, diagonals: true }],
    ['hard', { size: 7, killer: true, jigsaw: true }],
    ['medium', { size: 12, killer: true }],
  ])('finish a %s %j', (level, recipe) => {
    expect(hintsOf(killer(level, 2, recipe)).map(({ technique }) => technique)).toContain(
      level === 'evil' ? 'cage-net' : 'cage-combinations',
    );
  });
});

describe('cages that leave gaps', () => {
  const { rules, solution } = killer('medium', 3);
  const gaps = rules.cages.filter((_, index) => index % 4 === 0).flatMap(({ cells }) => cells);
  const layout = layoutOf({ ...rules, cages: rules.cages.filter((_, index) => index % 4 !== 0) });

  it('give only proved steps', () => {
    const givens = solution.map((digit, cell) => (gaps.indexOf(cell) % 2 === 0 ? digit : 0));
    let position = candidateGridOf(layout, givens, { unique: false });
    const { steps } = explain(layout, position, 'expert');
    for (const step of steps) {
      expect(faultsIn(layout, position, [step], solution)).toEqual([]);
      position = afterStep(layout, position, step);
    }
    expect(steps.some(({ evidence }) => evidence.sum?.rule)).toBe(true);
  });

  it('give a cell that is in none by the rule of 45', () => {
    const cages = [
      { sum: 3, cells: [0, 1] },
      { sum: 35, cells: [2, 3, 4, 5, 6, 7] },
    ];
    const row = layoutOf({ size: 9, cages });
    const start = candidateGridOf(row, new Uint8Array(81), { unique: false });
    const [step] = usesOf(row, start, 'rule-of-45');
    expect(reasoningOf(row, step)).toEqual([
      'Row 1 adds up to 45.',
      'The cages inside add up to 3 + 35 = 38.',
      'One cell is left over, and it must make up the difference: 45 − 38 = 7.',
      'So r1c9 (row 1, column 9) is 7.',
    ]);
  });
});
