import { resolve } from 'node:path';
import { classSet } from '../../../src-shared/classic/class-set.ts';
import { Failure } from '../../../src-shared/failure.ts';
import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import {
  MOST_PUZZLES,
  type Paper,
  type PerPage,
  type PrintedPuzzle,
} from '../../../src-shared/print/booklet.ts';
import { withoutProgress } from '../../../src-shared/puzzle/board-text.ts';
import { verbatim } from '../../../src-shared/text/message.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { bookletPdf } from '../../features/print/pdf.ts';
import { withSolutionAndLevel } from '../../features/print/solution-and-level.ts';
import { puzzlesIn } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { english } from '../output/english.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { print, printMessage } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { save } from '../output/save.ts';
import { isTerminal } from '../output/terminal.ts';
import { jsonLine, type ViewOptions } from '../output/view.ts';
import { freshSeed } from './options.ts';

interface Options extends ViewOptions, VariantOptions {
  readonly output: string;
  readonly perPage: `${PerPage}`;
  readonly paper: Paper;
  readonly levels: boolean;
  readonly title?: string;
  readonly answers?: boolean;
  readonly largePrint?: boolean;
  readonly progress?: boolean;
  readonly pupils?: number;
  readonly seed?: string;
}

async function puzzlesFor(inputs: readonly string[], options: Options): Promise<PrintedPuzzle[]> {
  const { pupils, seed = freshSeed() } = options;
  const puzzles: PrintedPuzzle[] = [];
  for await (const parsed of puzzlesIn(sourcesOf(inputs, options))) {
    if (puzzles.length + (pupils ?? 1) > MOST_PUZZLES) {
      const most = counted(MOST_PUZZLES, 'puzzle');
      throw new Failure('invalid', verbatim(`A booklet holds up to ${most}. Split the input.`));
    }
    const board = boardTextOf(parsed);
    const puzzle = await withSolutionAndLevel(options.progress ? board : withoutProgress(board));
    if (!puzzle.solution) {
      raiseExitStatus(IMPROPER);
      printMessage(
        `No. ${puzzles.length + 1} is not a proper puzzle, so it has no level and no answer.`,
      );
    }
    if (pupils) puzzles.push(...classSet(puzzle, pupils, `${seed}/${puzzles.length}`));
    else puzzles.push(puzzle);
  }
  return puzzles;
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const { output, paper, levels, title = '', answers = false, largePrint = false } = options;
  if (output === '-' && (options.json || isTerminal('stdout'))) {
    throw new Failure(
      'invalid',
      verbatim('A PDF can go to standard output only alone, and in a pipe.'),
    );
  }
  if (output !== '-' && inputs.some((input) => resolve(input) === resolve(output))) {
    throw new Failure(
      'invalid',
      verbatim(`${output} holds the puzzles. Give the PDF another name.`),
    );
  }
  const puzzles = await puzzlesFor(inputs, options);
  if (puzzles.length === 0) {
    throw new Failure(
      'invalid',
      verbatim(`${output} was not written: there was no puzzle to print.`),
    );
  }
  const perPage = Number(options.perPage) as PerPage;
  const nameLines = options.pupils !== undefined;
  const settings = { title, paper, perPage, levels, answers, largePrint, nameLines };
  const progress = startProgress('page');
  const { bytes, warning } = await bookletPdf({ ...settings, puzzles }, (share) =>
    progress.advance(1, share),
  );
  await (output === '-' ? print(bytes) : save(output, bytes));
  if (warning) printMessage(await english(warning));
  progress.finish();

  if (!options.json) return;
  const lines = puzzles.map(({ givens, rules, level = null }, index) =>
    jsonLine({ puzzle: givens, rules, level, page: Math.floor(index / perPage) + 1 }),
  );
  await print(lines.join(''));
}
