import { resolve } from 'node:path';
import { classSet } from '../../../src-shared/classic/class-set.ts';
import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import {
  easiestFirst,
  MOST_PUZZLES,
  type Booklet,
  type PaperSize,
  type Part,
  type PerPage,
  type PrintedPuzzle,
} from '../../../src-shared/print/booklet.ts';
import { pageNumbersOf } from '../../../src-shared/print/pages.ts';
import { withoutProgress, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { Fonts } from '../../features/print/fonts.ts';
import { bookletPdf } from '../../features/print/pdf.ts';
import { withSolutionAndLevel } from '../../features/print/solution-and-level.ts';
import { upToTechnique } from '../../features/print/worksheet.ts';
import { puzzlesIn } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { english } from '../output/english.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printMessage } from '../output/print.ts';
import { clearProgress, startProgress } from '../output/progress.ts';
import { save } from '../output/save.ts';
import { isTerminal } from '../output/terminal.ts';
import { usageError } from '../output/usage-error.ts';
import { jsonLine, type ViewOptions } from '../output/view.ts';
import { freshSeed, techniqueNamed } from './options.ts';

interface Options extends ViewOptions, VariantOptions {
  readonly output: string;
  readonly perPage: `${PerPage}`;
  readonly paper: PaperSize;
  readonly levels: boolean;
  readonly title?: string;
  readonly answers?: boolean;
  readonly largePrint?: boolean;
  readonly progress?: boolean;
  readonly pupils?: number;
  readonly seed?: string;
  readonly answersOutput?: string;
  readonly bothSides?: boolean;
  readonly cover?: boolean;
  readonly rulesPage?: boolean;
  readonly handouts?: boolean;
  readonly rising?: boolean;
  readonly firstNumber?: number;
  readonly technique?: string;
  readonly fillIn?: boolean;
}

async function puzzlesFor(inputs: readonly string[], options: Options): Promise<PrintedPuzzle[]> {
  const { pupils, seed = freshSeed() } = options;
  const boards: BoardText[] = [];
  for await (const parsed of puzzlesIn(sourcesOf(inputs, options))) {
    const board = boardTextOf(parsed);
    if (
      boards.push(options.progress ? board : withoutProgress(board)) * (pupils ?? 1) >
      MOST_PUZZLES
    )
      throw usageError(
        `A booklet holds up to ${counted(MOST_PUZZLES, 'puzzle')}. Split the input.`,
      );
  }
  const progress = startProgress();
  const puzzles: PrintedPuzzle[] = [];
  for (const [at, board] of boards.entries()) {
    const puzzle = await withSolutionAndLevel(board);
    if (pupils) puzzles.push(...classSet(puzzle, pupils, `${seed}/${puzzles.length}`));
    else puzzles.push(puzzle);
    progress.advance(1, (at + 1) / boards.length);
  }
  clearProgress();
  return options.rising ? easiestFirst(puzzles) : puzzles;
}

async function bookletFor(inputs: readonly string[], options: Options): Promise<Booklet> {
  const { paper, levels, title = '', firstNumber = 1, pupils } = options;
  const technique = techniqueNamed(options.technique);
  const puzzles = await puzzlesFor(inputs, options);
  for (const [index, puzzle] of puzzles.entries()) {
    const number = `No. ${firstNumber + index}`;
    const isFirstCopy = index % (pupils ?? 1) === 0;
    if (!puzzle.solution) {
      raiseExitStatus(IMPROPER);
      if (isFirstCopy)
        printMessage(
          `${number} does not have exactly one solution, so it has no level and no answer.`,
        );
    } else if (technique) {
      const filled = await upToTechnique({ puzzle, technique });
      if (!filled) printMessage(`${number} is solved without ${technique}.`);
      else if (options.fillIn) puzzles[index] = filled;
    }
  }
  return {
    ...{ title, paper, levels, firstNumber, technique, puzzles },
    perPage: Number(options.perPage) as PerPage,
    answers: Boolean(options.answers),
    largePrint: Boolean(options.largePrint),
    handouts: Boolean(options.handouts) || pupils !== undefined,
    cover: Boolean(options.cover),
    rulesPage: Boolean(options.rulesPage),
    bothSides: Boolean(options.bothSides),
  };
}

function checkOptions(inputs: readonly string[], options: Options): void {
  const { output, answersOutput } = options;
  if (options.fillIn && !options.technique) throw usageError('--fill-in needs --technique.');
  if (answersOutput !== undefined && resolve(answersOutput) === resolve(output))
    throw usageError('--answers-output must differ from --output. For one file, use --answers.');
  for (const file of [output, answersOutput ?? output]) {
    if (file === '-' && (options.json || isTerminal('stdout')))
      throw usageError(
        'A PDF cannot be shown in a terminal or mixed with --json. Name a file for it.',
      );
    if (file !== '-' && inputs.some((input) => resolve(input) === resolve(file)))
      throw usageError(`${file} holds the puzzles. Give the PDF another name.`);
  }
}

async function write(file: string, booklet: Booklet, part: Part, fonts: Fonts): Promise<void> {
  const progress = startProgress('page');
  const pieces = bookletPdf(booklet, {
    part,
    fonts,
    onPage: (share) => progress.advance(1, share),
  });
  if (file !== '-') await save(file, pieces);
  else for await (const piece of pieces) await print(piece);
  progress.finish();
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const { output, answersOutput } = options;
  checkOptions(inputs, options);
  const booklet = await bookletFor(inputs, options);
  const { title, puzzles } = booklet;
  if (puzzles.length === 0)
    throw usageError(`${output} was not written: there was no puzzle to print.`);

  const fonts = new Fonts();
  const warning = fonts.warningAbout([title, ...puzzles.map(({ name = '' }) => name)]);
  if (warning) printMessage(await english(warning));
  await write(output, booklet, answersOutput === undefined ? 'whole' : 'puzzles', fonts);
  if (answersOutput !== undefined) await write(answersOutput, booklet, 'answers', fonts);

  if (!options.json) return;
  const pages = pageNumbersOf(booklet);
  const lines = puzzles.map(({ givens, rules, level = null }, index) =>
    jsonLine({ puzzle: givens, rules, level, page: pages[index] }),
  );
  await print(lines.join(''));
}
