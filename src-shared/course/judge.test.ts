import { expect, test } from 'vitest';
import { CLASSIC_ENGINE } from '../classic/engine.ts';
import { practicePosition } from '../classic/practice.ts';
import { solutionOf } from '../classic/testing/puzzles.ts';
import { positionFor } from '../classic/testing/technique-positions.ts';
import { engineFor } from '../engines.ts';
import { cageAt } from '../puzzle/cages.ts';
import { countOf, digitsOf, hasDigit } from '../puzzle/candidates.ts';
import { gridOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { killerPractice } from '../variants/practice.ts';
import { answersNeeded, exerciseOf, isPlacing } from './exercise.ts';
import { judge, whyUnreached } from './judge.ts';

const logic = await CLASSIC_ENGINE.loadLogic();
const exerciseIn = (skill) =>
  exerciseOf(logic, skill === 'scanning' ? practicePosition(skill, 1) : positionFor(skill));
const candidatesIn = ({ position }) =>
  CLASSIC.cells.flatMap((cell) =>
    digitsOf(position.candidates[cell]).map((digit) => ({ cell, digit })),
  );

test('any use of the technique counts, not only the one that was meant', () => {
  const exercise = exerciseIn('scanning');
  const other = exercise.uses.at(-1);
  expect(other.placements).not.toEqual(exercise.step.placements);
  expect(judge(exercise, other.placements[0], false)).toHaveProperty('found');
});

test('a blocked digit is answered by the digit that blocks it, and an 8 takes "an"', () => {
  const exercise = exerciseIn('scanning');
  const { grid } = exercise.position;
  const cell = CLASSIC.cells.find(
    (one) => !grid[one] && CLASSIC.peers[one].some((peer) => grid[peer] === 8),
  );
  const { text, marks, isSlip } = judge(exercise, { cell, digit: 8 }, false);
  const [{ from, to }] = marks.hatching;
  expect(text).toContain('already an 8');
  expect([grid[from], to, CLASSIC.sees(from, cell), isSlip]).toEqual([8, cell, true, false]);
  expect(judge(exercise, { cell: from, digit: 1 }, false).isSlip).toBe(true);
});

test.each([
  ...['full-house', 'hidden-single', 'naked-single', 'pointing', 'claiming', 'naked-pair'],
  ...['hidden-pair', 'x-wing', 'unique-rectangle-1', 'simple-colouring', 'als-xz'],
  'bug-plus-one',
])('%s: a miss is drawn, and reads alike whether or not it is the cell’s answer', (skill) => {
  const exercise = exerciseIn(skill);
  const solution = solutionOf(gridOf(exercise.givens));
  const wordings = [new Set(), new Set()];
  for (const answer of candidatesIn(exercise)) {
    const judgement = judge(exercise, answer, true);
    if (judgement.found) continue;
    const { houses = [], candidates = [] } = judgement.marks;
    expect([judgement.isSlip, houses.length + candidates.length > 0]).toEqual([false, true]);
    const wording = judgement.text.replace(/\d(, \d)*( and \d)?/g, '#').replace(/\ban #/g, 'a #');
    wordings[Number(solution[answer.cell] === answer.digit)].add(wording);
  }
  expect(wordings[0].size).toBe(1);
  expect(wordings[1]).toEqual(wordings[0]);
});

test('once the pattern is shown, it says which of its cells the missed candidate does not see', () => {
  const exercise = exerciseIn('pointing');
  const { step } = exercise;
  const { digit, cells } = step.evidence;
  const far = candidatesIn(exercise).find(
    (one) => one.digit === digit && !cells.includes(one.cell) && !CLASSIC.sees(one.cell, cells[0]),
  );
  const first = `row ${CLASSIC.rowOf(cells[0]) + 1}, column ${CLASSIC.columnOf(cells[0]) + 1}`;
  expect(whyUnreached(CLASSIC, step, far)).toContain(`does not see ${first}`);
  expect(whyUnreached(CLASSIC, step, { cell: cells[0], digit })).toContain('part of the pattern');
});

test('a wrong digit in a cage’s last cell is answered with the sum that it would make', async () => {
  const exercise = await killerExercise('cage-last-cell');
  const [{ cell, digit }] = exercise.step.placements;
  const other = digitsOf(exercise.position.candidates[cell]).find((one) => one !== digit);
  const { sum } = exercise.rules.cages.find(({ cells }) => cells.includes(cell));
  expect(judge(exercise, { cell, digit: other }, false).text).toContain(
    `would add up to ${sum - digit + other}, not ${sum}`,
  );
});

const missesIn = (exercise) =>
  candidatesIn(exercise)
    .filter(({ cell }) => !exercise.position.grid[cell])
    .map((answer) => ({ ...answer, ...judge(exercise, answer, true) }))
    .filter(({ found }) => !found);

async function killerExercise(technique) {
  const practice = killerPractice(technique, 1);
  return exerciseOf(await engineFor(practice.rules).loadLogic(), practice);
}

test('a missed wing is answered by the cells that could be its pincers', () => {
  const exercise = exerciseIn('xy-wing');
  const { candidates } = exercise.position;
  const wordings = missesIn(exercise).map(({ cell, digit, text, marks }) => {
    const pincers = CLASSIC.peers[cell].filter(
      (peer) => countOf(candidates[peer]) === 2 && hasDigit(candidates[peer], digit),
    );
    const wording = ['all have more', 'only the marked one'][pincers.length] ?? 'no pivot';
    expect(text).toContain(wording);
    const marked = new Set(marks.candidates.map((mark) => mark.cell));
    if (pincers.length > 0) expect(marked).toEqual(new Set(pincers));
    return wording;
  });
  expect(wordings).toContain('no pivot');
  expect(wordings).toContain('only the marked one');
});

test('a missed chain is answered by the links that start from what the cell sees', () => {
  const misses = missesIn(exerciseIn('skyscraper')).filter(({ marks }) => marks.links);
  expect(misses.length).toBeGreaterThan(10);
  for (const { cell, marks } of misses) {
    expect(marks.links.filter(({ from }) => !CLASSIC.sees(from.cells[0], cell))).toEqual([]);
  }
});

test('a missed combination is answered by a way to fill the cage, and guesses seldom finish', async () => {
  const placing = await killerExercise('cage-combinations');
  const exercise = { ...placing, step: placing.uses.find((use) => use.placements.length === 0) };
  const { grid } = exercise.position;
  const misses = missesIn(exercise);
  const shown = misses.filter(({ marks }) => marks.candidates);
  expect(shown.length).toBeGreaterThan(misses.length * 0.9);
  for (const { cell, digit, marks } of shown) {
    const { cells, sum } = cageAt(exercise.rules, cell);
    const digits = cells.map(
      (one) => grid[one] || marks.candidates.find((mark) => mark.cell === one).digit,
    );
    expect([digits.reduce((a, b) => a + b), digits[cells.indexOf(cell)]]).toEqual([sum, digit]);
  }
  const notes = candidatesIn(exercise).filter(({ cell }) => !grid[cell]).length;
  const chance = 1 - misses.length / notes;
  expect(chance).toBeGreaterThan(0.1);
  expect(chance ** answersNeeded(exercise)).toBeLessThan(0.11);
  expect(answersNeeded(exerciseIn('unique-rectangle-1'))).toBe(1);
});

test('a miss with innies and outies is answered by the sum that the cell is in, if any', async () => {
  const exercise = await killerExercise('innies-outies');
  const misses = missesIn(exercise);
  const inSums = misses.filter(({ marks }) => marks.groups);
  expect(inSums.length).toBeGreaterThan(0);
  for (const { cell, text, marks } of misses) {
    if (marks.groups) expect(marks.groups.at(-1).cells).toContain(cell);
    else expect(text).toContain('no useful sum');
  }
});

test.each(['aic', 'grouped-aic', 'forcing-chain', 'forcing-net'])(
  '%s: a miss is answered by the first digits that would follow from its opposite',
  (skill) => {
    const exercise = exerciseIn(skill);
    const solution = solutionOf(gridOf(exercise.givens));
    const holds = ({ cell, digit, tone }) => (solution[cell] === digit) === (tone === 'on');
    const misses = missesIn(exercise);
    // Whatever follows from a true start is true.
    const fromTruth = misses.filter(({ marks }) => holds(marks.candidates[0]));
    expect(fromTruth.filter(({ marks }) => marks.links.length > 2).length).toBeGreaterThan(5);
    expect(fromTruth.flatMap(({ marks }) => marks.candidates).every(holds)).toBe(true);
    for (const { cell, digit, text, marks } of misses) {
      const tone = isPlacing(exercise) ? 'off' : 'on';
      expect(marks.candidates[0]).toEqual({ cell, digit, tone });
      const forced = marks.candidates.slice(1).filter((mark) => mark.tone === 'on');
      expect(forced.length).toBeLessThanOrEqual(4);
      expect(text).toContain(forced.length > 0 ? `is ${forced[0].digit}. The first` : 'no other');
    }
  },
);

test.each(['als-xz', 'als-xy-wing'])('%s: a miss is answered by the sets in sight', (skill) => {
  const exercise = exerciseIn(skill);
  const { candidates } = exercise.position;
  for (const { cell, digit, marks } of missesIn(exercise)) {
    expect(marks.groups).toHaveLength(2);
    for (const { cells } of marks.groups) {
      expect(countOf(cells.reduce((all, one) => all | candidates[one], 0))).toBe(cells.length + 1);
      const places = cells.filter((one) => hasDigit(candidates[one], digit));
      expect(new Set(places.map((one) => CLASSIC.sees(one, cell)))).toEqual(new Set([true]));
    }
  }
});
