import { engineFor, generatorFor } from '../../../src-shared/engines.ts';
import { recordOf } from '../../../src-shared/formats/record-line.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { gridStringOf, type Grid } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { CLASSIC_RULES, type Rules } from '../../../src-shared/puzzle/rules.ts';
import { capitalised, clockText, counted } from '../../../src-shared/text/wording.ts';
import { isQuit, Prompt } from '../input/prompt.ts';
import { puzzlesIn } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printMessage } from '../output/print.ts';
import { usageError } from '../output/usage-error.ts';
import { jsonLine, paint, printable, viewOf, wrapped, type ViewOptions } from '../output/view.ts';
import { HOW_TO_PLAY, TerminalGame } from '../play/terminal-game.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { verdictSentence } from '../results/verdict-text.ts';
import { freshSeed } from './options.ts';
import { recipeIn, usualLevelOf, type RecipeOptions } from './recipe.ts';

interface Options extends ViewOptions, RecipeOptions {
  readonly level?: Level;
  readonly seed?: string;
  readonly timer?: boolean;
}

interface Clues {
  readonly givens: Grid;
  readonly rules?: Rules;
  readonly level?: Level;
}

async function generated(options: Options): Promise<Clues> {
  const recipe = recipeIn(options);
  const { level = usualLevelOf(recipe), seed = freshSeed() } = options;
  // The first puzzle that generate makes from this seed.
  return (await generatorFor(recipe)).generate({ level, seed: `${seed}:0` });
}

/** The first puzzle of the input. Undefined if it has none, which the reader has reported. */
async function given(input: string, { variant, level, size }: Options): Promise<Clues | undefined> {
  if (input === '-')
    throw usageError(
      'play reads your moves from standard input, so the puzzle cannot come from there. Name a file, or write the puzzle out.',
    );
  const suitsAnyGrid =
    !variant || variant === 'classic' || variant === 'x' || variant === 'windoku';
  if (level || size || !suitsAnyGrid) {
    throw usageError(
      '--level, --size and --variant are for a new puzzle. Leave them out, or leave out the puzzle.',
    );
  }
  for await (const puzzle of puzzlesIn(sourcesOf([input], { variant }))) return puzzle;
  return undefined;
}

export async function run([input]: readonly string[], options: Options): Promise<void> {
  const clues = await (input === undefined ? generated(options) : given(input, options));
  if (!clues) return;
  const { givens, rules, level } = clues;
  const engine = engineFor(rules ?? CLASSIC_RULES);
  const verdict = engine.verdictOf(givens);
  if (verdict.status !== 'unique') {
    raiseExitStatus(IMPROPER);
    return printMessage(
      `${verdictSentence(givens, verdict.status, rules)} nonet check can find a mistyped clue.`,
    );
  }

  const view = viewOf(options);
  const game = new TerminalGame(engine, givens, verdict.solution);
  const say = (text: string): Promise<void> => print(view.form === 'json' ? '' : text);
  const board = (marked?: readonly Cell[]): string =>
    drawnGrid(view, { givens, rules, entries: game.digits, marked, coordinates: true });
  const started = performance.now();
  const time = (): string => clockText(performance.now() - started);

  await say(`${board()}${wrapped(`${level ? `${capitalised(level)}. ` : ''}${HOW_TO_PLAY}`)}`);
  const prompt = new Prompt();
  while (!game.isSolved) {
    const line = await prompt.ask(options.timer ? `[${time()}] Move: ` : 'Move: ');
    if (line === undefined || isQuit(line)) break;
    if (line === '') continue;
    const { text, tone, marked } = await game.reply(line);
    if (marked && view.form === 'drawn') await print(`\n${board(marked)}`);
    const words = tone === 'plain' ? wrapped(text) : paint(view, tone, wrapped(text));
    if (tone === 'bad' && !marked)
      process.stderr.write(prompt.isForPerson ? words : `${printable(line)}: ${words}`);
    else if (!game.isSolved) await say(words);
  }
  prompt.close();

  const { isSolved: solved, moves, digits, cellsLeft } = game;
  if (view.form === 'json') {
    return print(
      jsonLine({ ...recordOf(givens, rules), solved, moves, attempt: gridStringOf(digits) }),
    );
  }
  const taken = `${counted(moves, 'move')}${options.timer ? ` and ${time()}` : ''}`;
  // The word stands outside the colour, so that the line begins with it for a script too.
  await print(
    solved
      ? `Solved in ${paint(view, 'good', taken)}.\n`
      : `Stopped after ${taken}, with ${counted(cellsLeft, 'cell')} left.\n`,
  );
}
