import { describe, expect, it } from 'vitest';
import { Failure } from '../../failure.ts';
import { explain } from '../../logic/explain.ts';
import { levelOf } from '../../logic/level.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import { filledCount, gridStringOf, type Grid } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import type { PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { TECHNIQUE_IDS, TECHNIQUES } from '../../puzzle/techniques.ts';
import { countSolutions } from '../../testing/count-solutions.ts';
import { faultsOf } from '../../testing/generated-faults.ts';
import { errorText } from '../../text/index.ts';
import { CELLS } from '../cells.ts';
import { generate } from './generate.ts';

const explained = (givens: Grid) =>
  explain(CLASSIC, candidateGridOf(CLASSIC, givens, { unique: true }));
const patternOf = (givens: Grid) => gridStringOf(givens).replace(/\d/g, 'x').match(/.{9}/g)!;
const reversed = (row: string) => [...row].reverse().join('');

function failureOf(request: Omit<PuzzleRequest, 'seed'>) {
  try {
    return generate({ ...request, seed: 1 });
  } catch (error) {
    return error instanceof Failure ? `${error.code}: ${errorText(error)}` : error;
  }
}

describe('generate', () => {
  it.each([
    ['easy', 1000],
    ['medium', 1000],
    ['hard', 1000],
    ['expert', 50],
    ['evil', 10],
  ] as const)('makes sound and different %s puzzles, %i of them', (level, length) => {
    const puzzles = Array.from({ length }, (_, seed) => generate({ level, seed }));
    expect(puzzles.flatMap((puzzle) => faultsOf(puzzle, level))).toEqual([]);
    expect(new Set(puzzles.map(({ solution }) => gridStringOf(solution))).size).toBe(length);
  });

  it('makes evil puzzles that logic finishes', () => {
    for (let seed = 0; seed < 5; seed++) {
      expect(explained(generate({ level: 'evil', seed }).givens).solved).toBe(true);
    }
  });

  it.each([...LEVELS, 'any'] as const)('repeats itself for a seed at level %s', (level) => {
    const first = generate({ level, seed: 'again' });
    generate({ level, seed: 'between' });
    expect(generate({ level, seed: 'again' })).toEqual(first);
    expect(first.level).toBe(level);
  });

  it('makes minimal puzzles at level any, with or without a number of clues', () => {
    for (const [seed, clues] of [undefined, undefined, undefined, 21, 24, 27].entries()) {
      const { givens } = generate({ level: 'any', seed, clues });
      expect(countSolutions(givens)).toBe(1);
      const spare = CELLS.filter(
        (cell) => givens[cell] && countSolutions(givens.with(cell, 0)) === 1,
      );
      expect(spare).toEqual([]);
    }
  });

  it.each([undefined, 'naked-quad'] as const)(
    'keeps to the symmetry (technique %s)',
    (technique) => {
      const request = { level: 'hard', seed: 1, technique } as const;
      const turned = patternOf(generate({ ...request, symmetry: 'rotational' }).givens);
      expect(turned.map(reversed).reverse()).toEqual(turned);
      const mirrored = patternOf(generate({ ...request, symmetry: 'mirror' }).givens);
      expect(mirrored.map(reversed)).toEqual(mirrored);
      const plain = patternOf(generate({ ...request, symmetry: 'none' }).givens);
      expect(plain.map(reversed).reverse()).not.toEqual(plain);
    },
  );

  it.each([
    ['any', 20, 'none'],
    ['any', 50, 'none'],
    ['easy', 22, 'rotational'],
    ['easy', 80, 'rotational'],
    ['medium', 45, 'mirror'],
    ['hard', 41, 'rotational'],
    ['expert', 24, 'mirror'],
  ] as const)('gives %s exactly %i clues (symmetry %s)', (level, clues, symmetry) => {
    const { givens } = generate({ level, seed: 1, clues, symmetry });
    expect([filledCount(givens), countSolutions(givens)]).toEqual([clues, 1]);
    if (level !== 'any') expect(levelOf(CLASSIC, givens)).toBe(level);
  });

  it.each(TECHNIQUE_IDS)('makes a puzzle that uses %s', (technique) => {
    const { level } = TECHNIQUES[technique];
    const puzzle = generate({ level, seed: 1, technique });
    expect(faultsOf(puzzle, level)).toEqual([]);
    expect(explained(puzzle.givens).steps.map((step) => step.technique)).toContain(technique);
  });

  it('puts an easier technique in a harder puzzle', () => {
    const { givens } = generate({ level: 'expert', seed: 1, technique: 'hidden-pair' });
    expect(levelOf(CLASSIC, givens)).toBe('expert');
    expect(explained(givens).steps.map((step) => step.technique)).toContain('hidden-pair');
  });

  it.each([
    [{ level: 'any', clues: 16 }, /^invalid: .*fewer than 17 clues/],
    [{ level: 'easy', clues: 81 }, /^invalid: .*at most 80/],
    [{ level: 'easy', clues: 30.5 }, /^invalid: .*whole number/],
    [{ level: 'hard', clues: 17 }, /^invalid: .*17 clues and rotational symmetry/],
    [{ level: 'easy', technique: 'x-wing' }, /^invalid: .*belongs to the expert level/],
    [{ level: 'evil', clues: 79 }, /^budget: No evil puzzle of 79 clues.*Try fewer clues/],
  ] as const)('says why it cannot meet %o', (request, message) => {
    expect(failureOf(request)).toMatch(message);
  });
});
