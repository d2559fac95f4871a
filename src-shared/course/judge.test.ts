import { expect, test } from 'vitest';
import { CLASSIC_ENGINE } from '../classic/engine.ts';
import { practicePosition } from '../classic/practice.ts';
import { solutionOf } from '../classic/testing/puzzles.ts';
import { engineFor } from '../engines.ts';
import { digitsOf } from '../puzzle/candidates.ts';
import { gridOf } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { killerPractice } from '../variants/practice.ts';
import { exerciseOf } from './exercise.ts';
import { judge, whyUnreached } from './judge.ts';

const logic = await CLASSIC_ENGINE.loadLogic();
const exerciseIn = (skill) => exerciseOf(logic, practicePosition(skill, 1));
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
  ...['hidden-pair', 'x-wing', 'xy-wing', 'unique-rectangle-1', 'bug-plus-one'],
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
  const practice = killerPractice('cage-last-cell', 1);
  const exercise = exerciseOf(await engineFor(practice.rules).loadLogic(), practice);
  const [{ cell, digit }] = exercise.step.placements;
  const other = digitsOf(exercise.position.candidates[cell]).find((one) => one !== digit);
  const { sum } = exercise.rules.cages.find(({ cells }) => cells.includes(cell));
  expect(judge(exercise, { cell, digit: other }, false).text).toContain(
    `would add up to ${sum - digit + other}, not ${sum}`,
  );
});
