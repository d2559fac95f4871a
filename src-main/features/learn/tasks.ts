import { exerciseOf, type Exercise } from '../../../src-shared/course/exercise.ts';
import { lessonsOfGame, practiceAt, type GameLessons } from '../../../src-shared/course/games.ts';
import { MAIN_PATH, type Skill } from '../../../src-shared/course/lessons.ts';
import { engineFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import { reviewOf, type PlayedGame } from '../../../src-shared/history/review.ts';
import type { Walkthrough } from '../../../src-shared/ipc/learn.ts';
import { layoutFor, unpackBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { candidateGridOf } from '../../../src-shared/puzzle/candidate-grid.ts';
import type { Logic, Practice } from '../../../src-shared/puzzle/engine.ts';
import { gridOf, gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import { hintRequestOf } from '../../../src-shared/puzzle/hint-request.ts';
import type { Hint } from '../../../src-shared/puzzle/hint.ts';
import { layoutOf, type Layout } from '../../../src-shared/puzzle/layout.ts';
import { KILLER_TECHNIQUE_IDS } from '../../../src-shared/puzzle/techniques.ts';
import { createRandom } from '../../../src-shared/random.ts';
import { message } from '../../../src-shared/text/message.ts';

const logicFor = ({ rules }: Layout): Promise<Logic> => engineFor(rules).loadLogic();

/** The hardest Killers take seconds to solve, too long to spend on every hint. */
let solved: { puzzle: string; solution: Grid } | undefined;

function solutionOf({ rules }: Layout, givens: Grid): Grid {
  const puzzle = JSON.stringify([rules, gridStringOf(givens)]);
  if (solved?.puzzle === puzzle) return solved.solution;
  const verdict = engineFor(rules).verdictOf(givens);
  if (verdict.status !== 'unique') throw new Failure('invalid', message('learn.needsOneSolution'));
  solved = { puzzle, solution: verdict.solution };
  return verdict.solution;
}

export async function hint(question: BoardText): Promise<Hint> {
  const layout = layoutFor(question);
  const request = hintRequestOf(unpackBoard(question), solutionOf(layout, gridOf(question.givens)));
  const logic = await logicFor(layout);
  return logic.nextHint({ ...request, notes: question.notes });
}

export async function walkthrough(board: BoardText): Promise<Walkthrough> {
  const [layout, givens] = [layoutFor(board), gridOf(board.givens)];
  solutionOf(layout, givens);
  const logic = await logicFor(layout);
  return {
    ...logic.rate(givens),
    ...logic.explain(candidateGridOf(layout, givens, { unique: true })),
  };
}

interface Asked {
  readonly skill: Skill;
  readonly seed: string;
}

async function practiceFor({ skill, seed }: Asked): Promise<Practice> {
  if (skill === 'law-of-leftovers') {
    const { leftoversPractice } = await import('../../../src-shared/variants/practice.ts');
    return leftoversPractice(seed);
  }
  if (skill !== 'scanning' && KILLER_TECHNIQUE_IDS.includes(skill)) {
    const { killerPractice } = await import('../../../src-shared/variants/practice.ts');
    return killerPractice(skill, seed);
  }
  const { practicePosition } = await import('../../../src-shared/classic/practice.ts');
  return practicePosition(skill, seed);
}

const exerciseFrom = async (practice: Practice): Promise<Exercise> =>
  exerciseOf(await logicFor(layoutOf(practice.rules)), practice);

export const exercise = async (asked: Asked): Promise<Exercise> =>
  exerciseFrom(await practiceFor(asked));

export async function example(asked: Asked): Promise<Exercise> {
  if (!MAIN_PATH.includes(asked.skill)) return exercise(asked);
  const { workedExample } = await import('../../../src-shared/classic/worked-example.ts');
  return exerciseFrom(workedExample(await practiceFor(asked)));
}

export async function puzzle({ skill, seed }: Asked): Promise<BoardText> {
  if (skill === 'scanning' || MAIN_PATH.includes(skill)) {
    const { lessonPuzzle } = await import('../../../src-shared/classic/lesson-puzzle.ts');
    return { givens: gridStringOf(lessonPuzzle(skill, seed)) };
  }
  const { eased } = await import('../../../src-shared/course/easing.ts');
  for (let attempt = 0; ; attempt++) {
    const { rules, givens } = await practiceFor({ skill, seed: `${seed} ${attempt}` });
    const layout = layoutOf(rules);
    const solution = solutionOf(layout, givens);
    const clues = eased(layout, { givens, solution }, skill, createRandom(seed));
    if (clues) return { rules, givens: gridStringOf(clues) };
  }
}

export const studyGame = async (game: PlayedGame): Promise<GameLessons> =>
  lessonsOfGame(await logicFor(layoutOf(game.record.rules)), game);

export async function retry(asked: { game: PlayedGame; frame: number }): Promise<Exercise> {
  const review = reviewOf(asked.game);
  const logic = await logicFor(review.layout);
  const practice = practiceAt(logic, asked.game, asked.frame, review);
  if (!practice) throw new Failure('not-found', message('learn.noStepThere'));
  return exerciseOf(logic, practice);
}
