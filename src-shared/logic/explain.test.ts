import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { generate } from '../classic/generator/generate.ts';
import { emptyGrid } from '../classic/grid.ts';
import { solutionOf } from '../classic/testing/puzzles.ts';
import { positionFor } from '../classic/testing/technique-positions.ts';
import { afterStep, candidateGridOf, type CandidateGrid } from '../puzzle/candidate-grid.ts';
import { gridOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';
import { TECHNIQUE_IDS } from '../puzzle/techniques.ts';
import { IMPROPER, SAMPLES } from '../testing/samples.ts';
import { explain, usesOf } from './explain.ts';
import { nestedNets } from './finders/nested-nets.ts';
import { SolvingState } from './solving-state.ts';
import { isProved } from './testing/proofs.ts';
import { isSound } from './testing/soundness.ts';

/** Whether a step's chain or net really proves it. */
function isShown(position: CandidateGrid, step: Step) {
  return isProved(CLASSIC, position, step);
}

const UNIQUENESS = TECHNIQUE_IDS.filter((id) => /unique-|hidden-rectangle|bug-/.test(id));

describe('explain', () => {
  it('finishes any generated puzzle, by steps that are true and shown to be', () => {
    const property = fc.property(fc.nat(), (seed) => {
      const { givens, solution } = generate({ level: 'any', seed });
      let position = candidateGridOf(CLASSIC, givens, { unique: true });
      const { steps, solved } = explain(CLASSIC, position);
      for (const step of steps) {
        if (!isSound(step, solution) || !isShown(position, step)) expect.fail(JSON.stringify(step));
        position = afterStep(CLASSIC, position, step);
      }
      expect(solved).toBe(true);
      expect(position.grid).toEqual(solution);
    });
    fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
  });

  it('leaves its position alone, and gives plain data', () => {
    const { position } = positionFor('forcing-net');
    const before = structuredClone(position);
    const explanation = explain(CLASSIC, position);
    expect(position).toEqual(before);
    expect(JSON.parse(JSON.stringify(explanation))).toEqual(explanation);
  });

  it('stops at the ceiling', () => {
    const position = candidateGridOf(CLASSIC, gridOf(SAMPLES.hard.givens), { unique: true });
    expect(explain(CLASSIC, position, 'medium').solved).toBe(false);
    expect(explain(CLASSIC, position, 'hard').solved).toBe(true);
  });

  it('runs out, instead of guessing, where there are several solutions', () => {
    expect(
      explain(CLASSIC, candidateGridOf(CLASSIC, gridOf(IMPROPER.multiple), { unique: false }))
        .solved,
    ).toBe(false);
    expect(
      explain(CLASSIC, candidateGridOf(CLASSIC, emptyGrid(), { unique: false }), 'expert').steps,
    ).toEqual([]);
  });

  it('does not call a grid with no solution solved', () => {
    for (const line of [IMPROPER.unsolvable, IMPROPER.conflict]) {
      expect(
        explain(CLASSIC, candidateGridOf(CLASSIC, gridOf(line), { unique: false })).solved,
      ).toBe(false);
    }
  });
});

describe('usesOf', () => {
  it.each(TECHNIQUE_IDS)('finds true and distinct uses of %s', (technique) => {
    const { givens, position, step } = positionFor(technique);
    const solution = solutionOf(givens);
    const uses = usesOf(CLASSIC, position, technique);
    const resultOf = ({ placements, eliminations }: Step) =>
      [...placements, ...eliminations]
        .map(({ cell, digit }) => `${cell}:${digit}`)
        .sort()
        .join();
    expect(uses.map(resultOf)).toContain(resultOf(step));
    expect(new Set(uses.map(resultOf)).size).toBe(uses.length);
    const faulty = uses.filter(
      (use) => use.technique !== technique || !isSound(use, solution) || !isShown(position, use),
    );
    expect(faulty).toEqual([]);
  });

  it('stays true where easier steps are still open', () => {
    for (let seed = 0; seed < 4; seed++) {
      const { givens, solution } = generate({ level: 'medium', seed });
      const position = candidateGridOf(CLASSIC, givens, { unique: true });
      const uses = TECHNIQUE_IDS.flatMap((technique) => usesOf(CLASSIC, position, technique));
      expect(uses.length).toBeGreaterThan(100);
      expect(uses.filter((use) => !isSound(use, solution) || !isShown(position, use))).toEqual([]);
    }
  });

  it.each(UNIQUENESS)('keeps %s for puzzles that are proved unique', (technique) => {
    const { position } = positionFor(technique, 1);
    expect(usesOf(CLASSIC, { ...position, unique: false }, technique)).toEqual([]);
  });
});

describe('nested nets', () => {
  it('show every inner refutation that they rest on', () => {
    const inner = [0, 1].flatMap((nth) => {
      const { givens, position } = positionFor('forcing-net', nth);
      return nestedNets(new SolvingState(CLASSIC, position), Infinity).flatMap((step) => {
        expect(isSound(step, solutionOf(givens)) && isShown(position, step)).toBe(true);
        return step.evidence.branches[0].filter(({ refutation }) => refutation);
      });
    });
    expect(inner.length).toBeGreaterThan(0);
  });
});
