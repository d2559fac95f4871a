// The files in pins/ hold what release 1.0.0 gives. They are not snapshots, so that `vitest -u`
// cannot rewrite them: seeds and dailies never change, and a rating or a step only as a correction.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { tsvParse } from 'd3-dsv';
import { describe, expect, it } from 'vitest';
import { explain } from '../../logic/explain.ts';
import { candidateGridOf } from '../../puzzle/candidate-grid.ts';
import { gridOf, gridStringOf } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { rate } from '../rate.ts';
import { dailyPuzzle } from './daily.ts';
import { generate } from './generate.ts';

const pinned = (name) => readFileSync(new URL(`pins/${name}`, import.meta.url), 'utf8');

const SINGLES = ['full-house', 'hidden-single', 'naked-single'];

const cellName = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

function stepText({ technique, rating, placements, eliminations }, index) {
  const results = [
    ...placements.map(({ cell, digit }) => `${cellName(cell)}=${digit}`),
    ...eliminations.map(({ cell, digit }) => `${cellName(cell)}-${digit}`),
  ];
  return `${index + 1}. ${technique} ${rating.toFixed(1)} ${results.sort().join(' ')}`;
}

/** A puzzle's grade, a digest of all its steps, and in full those that are not singles. */
function solvingText(puzzle) {
  const { level, rating, ratedBy } = rate(gridOf(puzzle));
  const { steps } = explain(CLASSIC, candidateGridOf(CLASSIC, gridOf(puzzle), { unique: true }));
  const lines = steps.map(stepText);
  const digest = createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12);
  return [
    puzzle,
    `${level}, rated ${rating?.toFixed(1)} for ${ratedBy}; ${steps.length} steps, digest ${digest}`,
    ...lines.filter((_, index) => !SINGLES.includes(steps[index].technique)),
  ].join('\n');
}

function generatedFor({ level, seed, symmetry, clues, technique }) {
  const { givens } = generate({
    level,
    seed,
    symmetry: symmetry || undefined,
    clues: clues ? Number(clues) : undefined,
    technique: technique || undefined,
  });
  return gridStringOf(givens);
}

describe('what release 1.0.0 gave', () => {
  it.each([...LEVELS, 'any'])('is still the puzzle of each %s seed', (level) => {
    const rows = tsvParse(pinned('seeds.tsv')).filter((row) => row.level === level);
    expect(rows.length).toBeGreaterThanOrEqual(8);
    expect(rows.map((row) => ({ ...row, puzzle: generatedFor(row) }))).toEqual(rows);
  });

  it.each(LEVELS)('is still the %s daily, for a month', (level) => {
    const rows = tsvParse(pinned('dailies.tsv')).filter((row) => row.level === level);
    expect(rows).toHaveLength(31);
    expect(
      rows.map((row) => ({ ...row, puzzle: gridStringOf(dailyPuzzle(row.date, level).givens) })),
    ).toEqual(rows);
  });

  it('is still the level, rating and steps of each puzzle', () => {
    const entries = pinned('steps.txt').trim().split('\n\n');
    expect(entries.length).toBeGreaterThanOrEqual(100);
    for (const entry of entries) expect.soft(solvingText(entry.split('\n')[0])).toBe(entry);
  });
});
