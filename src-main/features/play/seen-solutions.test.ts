import { describe, expect, it } from 'vitest';
import { GIVENS, SOLUTION } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { markSeen } from '../../store/seen-solutions.ts';
import { folderWithFormat, temporaryStore } from '../../store/testing/temporary.ts';
import { solveHandlers } from '../solve/handlers.ts';
import { bestTime, gamesWhere } from './queries.ts';
import { solutionOrClues } from './tasks.ts';
import { PUZZLE, startedGame, variant, withoutClue } from './testing/started-game.ts';

type StartedGame = ReturnType<typeof startedGame>;
const best = ({ store }: StartedGame) => store.read((db) => bestTime(db, 'easy'));
const show = ({ store }: StartedGame, grid: string) => store.write((db) => markSeen(db, [grid]));

describe('a win takes no best time', () => {
  it.each<[string, (game: StartedGame) => unknown]>([
    ['its solution was shown while it was open', (game) => show(game, SOLUTION)],
    ['a solution of some of its clues was shown', (game) => show(game, withoutClue(3).givens)],
    [
      'it was given up and is played again with a clue less',
      ({ activeGame, id }) => {
        activeGame.giveUp(id);
        activeGame.begin(withoutClue(1));
      },
    ],
    [
      'it was given up, deleted and played again',
      ({ activeGame, id }) => {
        activeGame.giveUp(id);
        activeGame.remove(id);
        activeGame.begin(PUZZLE);
      },
    ],
    [
      'a copy was given up and deleted while it waited',
      ({ activeGame, id }) => {
        const copy = activeGame.begin({ ...withoutClue(1), origin: 'entered' });
        activeGame.giveUp(copy.id);
        activeGame.remove(copy.id);
        activeGame.open(id);
      },
    ],
  ])('if %s', (_, see) => {
    const game = startedGame();
    see(game);
    expect(game.win(1000)).toMatchObject({ status: 'won', replay: true });
    expect(best(game)).toBeNull();
  });

  it('if the solution was shown after the last look at the game', () => {
    const game = startedGame();
    game.time.after(500, () => show(game, SOLUTION));
    expect(game.win(1000).replay).toBe(true);
  });

  it('after a restart, or for a game that was finished in format 1', () => {
    const store = temporaryStore(folderWithFormat(1));
    const [old] = store.read((db) => gamesWhere(db, `status <> 'playing'`));
    const game = startedGame(PUZZLE, store);
    show(game, SOLUTION);
    expect(game.launch().view()!.replay).toBe(true);
    const { givens, solution } = old;
    expect(game.activeGame.begin({ ...PUZZLE, givens, solution }).replay).toBe(true);
  });
});

it('a best time stands after another puzzle’s solution, a few clues, or its own once it is won', () => {
  const game = startedGame();
  for (const grid of [
    variant(1).solution,
    variant(1).givens,
    GIVENS.slice(0, 40).padEnd(81, '.'),
  ]) {
    show(game, grid);
  }
  game.win(1000);
  show(game, SOLUTION);
  expect([game.activeGame.view()!.replay, best(game)]).toEqual([false, 1000]);
});

describe.each(['solve.grade', 'solve.examine'])('a game’s best time, after %s', (method) => {
  const idle = () => undefined;
  const wrongDigit = String((Number(SOLUTION[0]) % 9) + 1);

  it.each([
    ['its clues and a right digit', SOLUTION[0] + GIVENS.slice(1), null],
    ['its clues and a wrong digit', wrongDigit + GIVENS.slice(1), null],
    ['only its clues', GIVENS, 1000],
    ['some of its clues', withoutClue(1).givens, 1000],
    ['another puzzle', variant(1).solution, 1000],
  ])('of %s', (_, givens, expected) => {
    const game = startedGame();
    const handlers = solveHandlers({
      store: game.store,
      workers: { background: idle, warm: { run: idle } },
      launchFiles: { on: idle },
      lifecycle: { once: idle },
    });
    handlers[method]({ givens });
    game.win(1000);
    expect(best(game)).toBe(expected);
  });
});

it('a puzzle is known by its solution, whatever answers were taken for clues', () => {
  const { givens, solution } = SAMPLES.hard;
  expect(solutionOrClues({ givens: solution.slice(0, 30) + givens.slice(30) })).toBe(solution);
  expect(solutionOrClues({ givens: GIVENS })).toBe(GIVENS);
});
