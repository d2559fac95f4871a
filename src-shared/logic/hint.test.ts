import { describe, expect, it } from 'vitest';
import { practicePosition } from '../classic/practice.ts';
import { minimalPuzzles, puzzleOf, solutionOf } from '../classic/testing/puzzles.ts';
import { afterStep, candidateGridOf } from '../puzzle/candidate-grid.ts';
import { bitOf, candidatesOf } from '../puzzle/candidates.ts';
import type { Candidate } from '../puzzle/cells.ts';
import { gridOf, type Puzzle } from '../puzzle/grid.ts';
import type { Hint, HintRequest } from '../puzzle/hint.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { SAMPLES, STRUCK_GAME } from '../testing/samples.ts';
import { stepsBeyondSingles } from './beyond-singles.ts';
import { usesOf } from './explain.ts';
import { nextHint } from './hint.ts';
import { isSound } from './testing/soundness.ts';

const { givens, solution } = puzzleOf(SAMPLES.hard.givens);
const blank = givens.indexOf(0);
const otherDigit = (solution[blank] % 9) + 1;
const keyOf = ({ cell, digit }: Candidate) => `${cell}:${digit}`;

function stepHint(request: HintRequest) {
  const hint = nextHint(CLASSIC, request);
  if (hint.kind !== 'step') throw new Error(`The hint is ${hint.kind}.`);
  return hint;
}

/** Plays by hints alone. The player either keeps no notes, or keeps them and applies nothing. */
function* hintsOf(puzzle: Puzzle, keepsNotes: boolean): Iterable<Extract<Hint, { kind: 'step' }>> {
  let own = candidateGridOf(CLASSIC, puzzle.givens, { unique: true });
  const applied: Candidate[] = [];
  while (own.grid.includes(0)) {
    const memory = keepsNotes ? { notes: own.candidates } : { applied };
    const hint = stepHint({ grid: own.grid, solution: puzzle.solution, ...memory });
    yield hint;
    applied.push(...hint.step.eliminations);
    own = afterStep(CLASSIC, own, hint.step);
  }
}

describe('nextHint', () => {
  it('points out a wrong digit before anything else', () => {
    const grid = givens.with(blank, otherDigit);
    const notes = new Uint16Array(81).fill(bitOf(1));
    expect(nextHint(CLASSIC, { grid, solution, notes })).toEqual({
      kind: 'wrong-digit',
      cell: blank,
      digit: otherDigit,
    });
  });

  it('points out notes that lack the true digit', () => {
    const notes = new Uint16Array(81).with(blank, bitOf(otherDigit));
    expect(nextHint(CLASSIC, { grid: givens, solution, notes })).toEqual({
      kind: 'missing-note',
      cell: blank,
      digit: solution[blank],
    });
  });

  it('does not call a cell a single because one note is left in it', () => {
    const { position, givens } = practicePosition('pointing', 1);
    const solution = solutionOf(givens);
    const notes = Uint16Array.from(solution, bitOf);
    const hint = stepHint({ grid: position.grid, solution, notes });
    // Those notes have already made every elimination, which leaves the digit that logic reaches.
    expect(hint.step).toEqual(stepsToDigit(position.grid, solution).at(-1));
  });

  it.each([false, true])('finishes a game and repeats nothing (notes: %s)', (keepsNotes) => {
    for (const puzzle of minimalPuzzles(20, 'hints')) {
      const steps = [...hintsOf(puzzle, keepsNotes)].map(({ step }) => step);
      const offered = steps.flatMap(({ eliminations }) => eliminations.map(keyOf));
      expect(new Set(offered).size).toBe(offered.length);
      expect(steps.filter((step) => !isSound(step, puzzle.solution))).toEqual([]);
    }
  });

  it('offers a route to a digit whose every step stands without those left out', () => {
    let shortened = 0;
    for (const puzzle of minimalPuzzles(40, 'routes')) {
      const [first] = stepsBeyondSingles(CLASSIC, puzzle.givens);
      if (!first) continue;
      let position = candidateGridOf(CLASSIC, first.position.grid, { unique: true });
      const route = stepsToDigit(position.grid, puzzle.solution);
      expect(route.at(-1)?.placements).toHaveLength(1);
      if (route[0].eliminations.map(keyOf).join() !== first.step.eliminations.map(keyOf).join()) {
        shortened++;
      }
      for (const step of route) {
        const uses = usesOf(CLASSIC, position, step.technique);
        const found = uses.flatMap((use) => [...use.placements, ...use.eliminations].map(keyOf));
        const claimed = [...step.placements, ...step.eliminations].map(keyOf);
        expect(found).toEqual(expect.arrayContaining(claimed));
        position = afterStep(CLASSIC, position, step);
      }
    }
    expect(shortened).toBeGreaterThan(3);
  });

  it('gives the true candidates to draw', () => {
    expect(stepHint({ grid: givens, solution }).candidates).toEqual(candidatesOf(CLASSIC, givens));
  });

  it('offers to reveal a cell where logic runs out, and knows a finished grid', () => {
    // No proper puzzle known defeats the ladder, so two digits that could swap stand in for one.
    const grid = solution.map((digit) => (digit > 2 ? digit : 0));
    const cell = grid.indexOf(0);
    expect(nextHint(CLASSIC, { grid, solution })).toEqual({
      kind: 'reveal',
      cell,
      digit: solution[cell],
    });
    expect(nextHint(CLASSIC, { grid: solution, solution })).toEqual({ kind: 'solved' });
  });
});

function stepsToDigit(grid: Uint8Array, solution: Uint8Array) {
  const { step, following } = stepHint({ grid, solution });
  return [step, ...following];
}

describe('the player’s strikes', () => {
  const grid = gridOf(STRUCK_GAME.digits);
  const solution = solutionOf(gridOf(STRUCK_GAME.givens));
  const struck = new Uint16Array(81);
  for (const { cell, digit } of STRUCK_GAME.strikes) struck[cell] |= bitOf(digit);
  const notes = candidatesOf(CLASSIC, grid).map((mask, cell) => mask & ~struck[cell]);

  it('are built on, and are not drawn again', () => {
    const { step, candidates } = stepHint({ grid, solution, notes, struck });
    expect(step).toMatchObject({ technique: 'hidden-single', placements: [{ cell: 2, digit: 4 }] });
    expect(candidates).toEqual(notes);
  });

  it('do not include notes that were never written', () => {
    expect(stepHint({ grid, solution, notes }).step.technique).toBe('als-xz');
  });

  it('are pointed out first if wrong, even where no note is left', () => {
    expect(nextHint(CLASSIC, { grid, solution, struck: struck.with(2, 0x1ff) })).toEqual({
      kind: 'missing-note',
      cell: 2,
      digit: 4,
    });
  });

  it('lead to sound steps, however they are scattered', () => {
    for (const [index, { givens, solution }] of [...minimalPuzzles(15, 'strikes')].entries()) {
      const [first] = stepsBeyondSingles(CLASSIC, givens);
      const grid = first?.position.grid ?? givens;
      const struck = Array.from(
        solution,
        (digit, cell) => bitOf(((cell * 7 + index) % 9) + 1) & ~bitOf(digit),
      );
      const { step, following } = stepHint({ grid, solution, struck });
      expect([step, ...following].filter((one) => !isSound(one, solution))).toEqual([]);
    }
  });
});
