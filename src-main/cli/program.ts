import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { ALGORITHM_IDS } from '../../src-shared/lab/ids.ts';
import {
  LARGEST_FIRST_NUMBER,
  MOST_PUPILS,
  PAPER_SIZES,
  PER_PAGE,
} from '../../src-shared/print/booklet.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { SYMMETRIES } from '../../src-shared/puzzle/puzzle-request.ts';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../src-shared/puzzle/rules.ts';
import { reworded } from './commander-errors.ts';
import { print, printMessage } from './output/print.ts';

const MOST_JOBS = 1024;

const GUIDE = `
An input is a file in any puzzle format, a puzzle written out (81 cells, with .
or 0 for a blank), or - for standard input, which is also the default.

Examples:
  nonet solve                     type a puzzle in, a row at a time
  nonet play --level easy
  nonet check puzzle.txt --attempt mine.txt
  nonet generate --level hard | nonet explain
  nonet generate --count 6 | nonet print --answers --output puzzles.pdf

For a command's options, add --help after it, as in nonet generate --help.

Exit status:
  0  all is well
  1  a puzzle does not have exactly one solution, or an attempt has a mistake
  2  the command is wrong, or its input cannot be read`;

/** A command's module. Its `run` declares the options that are given to it below. */
type Loader = () => Promise<{ run(inputs: string[], options: never): Promise<void> }>;

/** Takes `50000000`, `50_000_000`, `50,000,000` or `5e7`. */
const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const digits = text.replace(/[_,](?=\d{3}\b|\d{3}_)/g, '');
    const value = /^\d+(e\d+)?$/i.test(digits) ? Number(digits) : NaN;
    if (value >= least && value <= most) return value;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

/** In any case: `--paper A4` will do. */
function choice(flags: string, description: string, choices: readonly unknown[]): Option {
  const option = new Option(flags, description).choices(choices.map(String));
  const { parseArg } = option;
  return option.argParser((text) => parseArg?.(text.toLowerCase(), undefined));
}

const jobs = (): Option =>
  new Option('-j, --jobs <n>', 'how many cores to use (default: all)').argParser(
    wholeNumber(1, MOST_JOBS),
  );

const withKind = (command: Command): Command =>
  command
    .addOption(
      choice('--variant <kind>', 'the kind of puzzle, if not classic', [
        'classic',
        'x',
        'windoku',
        'jigsaw',
        'killer',
        'killer-x',
        'killer-windoku',
        'killer-jigsaw',
      ]),
    )
    .option(
      '--size <n>',
      `cells in a row, from ${SMALLEST_SIZE} to ${LARGEST_SIZE} (default: 9)`,
      wholeNumber(SMALLEST_SIZE, LARGEST_SIZE),
    );

/** For the commands that run the Lab's algorithms. */
const withSearchOptions = (command: Command): Command =>
  command
    .option(
      '--heuristics <a,b>',
      'what the heuristics algorithm chooses by: mrv (fewest candidates), degree (most empty neighbours), lcv (least constraining digit) or none (default: all three)',
    )
    .addOption(
      choice('--order <order>', 'the order in which cells and digits are tried', [
        'reading',
        'random',
      ]).default('reading'),
    )
    .option('--seed <seed>', 'the same seed gives the same random choices', '1')
    .option(
      '--max-nodes <n>',
      'give up after placing this many digits (default: 50 million)',
      wholeNumber(1),
    );

/** Only the command that is asked for is loaded, so that one puzzle is answered at once. */
export function createProgram(): Command {
  const program = new Command('nonet')
    .description('Solve, check, make, explain and print Sudoku puzzles.')
    .version(version, '-V, --version', 'show the version')
    .helpOption('-h, --help', 'show this help')
    .helpCommand('help [command]', "show a command's options")
    .option('--json', 'print each result as a line of JSON')
    .option('--draw', 'draw grids even when the output goes to a file or a pipe')
    .option('--colorblind', 'use blue and orange in place of green and red')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => void print(text),
      outputError: (text) => printMessage(reworded(text)),
    })
    .showHelpAfterError('See nonet --help.')
    .addHelpText('after', GUIDE)
    .exitOverride();

  const add = (name: string, description: string, load: Loader): Command => {
    const command: Command = program.command(name).description(description);
    command.showHelpAfterError(`See nonet ${name} --help.`);
    return command.action(async () => (await load()).run(command.args, command.optsWithGlobals()));
  };
  const addReading = (name: string, description: string, load: Loader): Command =>
    add(name, description, load)
      .argument(
        '[input...]',
        'files, puzzles written out (81 cells, with . or 0 for a blank), or - for standard input',
      )
      .addOption(
        choice('--variant <kind>', 'the kind of puzzle, where the input does not say', [
          'classic',
          'x',
          'windoku',
        ]),
      );

  withSearchOptions(
    addReading(
      'solve',
      'solve puzzles, or one that you type in',
      () => import('./commands/solve.ts'),
    )
      .addOption(jobs())
      .optionsGroup('To try a textbook algorithm in place of the fast solver:')
      .option('--algorithm <name>', `one of ${ALGORITHM_IDS.join(', ')}`),
  );

  withKind(add('play', 'play a game at the terminal', () => import('./commands/play.ts')))
    .argument('[puzzle]', 'a file, or a puzzle written out (default: a new puzzle)')
    .addOption(choice('-l, --level <level>', 'how hard, if not medium', LEVELS))
    .option('--seed <seed>', 'the same seed gives the same puzzle')
    .option('--timer', 'show the time taken');

  addReading(
    'check',
    'find mistyped clues and wrong answers, without showing the solution',
    () => import('./commands/check.ts'),
  ).option('--attempt <input>', 'your answers, in a file or written out: a grid for each puzzle');

  withKind(add('generate', 'make new puzzles', () => import('./commands/generate.ts')))
    .addOption(
      choice(
        '-l, --level <level>',
        'how hard, if not medium; "any" skips grading and removes every clue that it can',
        [...LEVELS, 'any'],
      ),
    )
    .option('-n, --count <n>', 'how many puzzles', wholeNumber(1), 1)
    .option('--seed <seed>', 'the same seed gives the same puzzles')
    .option('--clues <n>', 'an exact number of clues', wholeNumber(0))
    .addOption(choice('--symmetry <kind>', 'the pattern of the clues or cages', SYMMETRIES))
    .option('--technique <name>', 'make puzzles that need this technique, such as x-wing')
    .addOption(jobs());

  addReading('rate', 'say how hard puzzles are', () => import('./commands/rate.ts')).addOption(
    jobs(),
  );

  addReading(
    'explain',
    'solve by logic, step by step',
    () => import('./commands/explain.ts'),
  ).option('--technique <name>', 'only show where this technique, such as x-wing, can be used now');

  withSearchOptions(
    addReading(
      'compare',
      'time the textbook solving algorithms',
      () => import('./commands/compare.ts'),
    )
      .option('--algorithm <a,b>', `any of ${ALGORITHM_IDS.join(', ')} (default: all)`)
      .option('--levels <a,b>', 'use new puzzles of these levels, such as easy,hard')
      .option('-n, --count <n>', 'with --levels, how many of each (default: 3)', wholeNumber(1))
      .option('--runs <n>', 'runs of each algorithm on each puzzle', wholeNumber(1), 1)
      .option('--csv', 'print the results as CSV'),
  );

  addReading('convert', 'write puzzles in another format', () => import('./commands/convert.ts'))
    .option(
      '--to <format>',
      'line (the default), grid, pencil-marks, csv, csv-table, sdk, sdm, ss, opensudoku, ipuz, link, sudokuwiki, sudokupad, solo, records, svg or png',
    )
    .option('-o, --output <file>', 'save to this file; its extension can choose the format');

  addReading('print', 'lay puzzles out as a PDF', () => import('./commands/print.ts'))
    .requiredOption('-o, --output <file.pdf>', 'the file to write (required)')
    .addOption(choice('--per-page <n>', 'puzzles to a page', PER_PAGE).default('1'))
    .addOption(choice('--paper <size>', 'paper size', PAPER_SIZES).default('a4'))
    .option('--answers', 'add answer pages')
    .option('--answers-output <file.pdf>', 'put the answer pages in a file of their own')
    .option('--both-sides', 'for two-sided printing: start the answers on a new sheet')
    .option('--cover', 'add a cover')
    .option('--rules-page', 'add a page of rules')
    .option('--rising', 'put the easiest first')
    .option(
      '--first-number <n>',
      'number the puzzles from here',
      wholeNumber(1, LARGEST_FIRST_NUMBER),
    )
    .option('--technique <name>', 'make a worksheet on this technique, such as x-wing')
    .option('--fill-in', 'fill in the digits up to where the technique is needed')
    .option('--handouts', 'give each puzzle a title, a line for a name and cut marks')
    .option('--title <text>', 'a heading for every page')
    .option('--no-levels', "leave out each puzzle's level")
    .option('--large-print', 'bigger digits and heavier lines')
    .option('--progress', 'include any answers and notes in the input')
    .option(
      '--pupils <n>',
      'make this many handouts of each puzzle, shuffled so that pupils cannot copy',
      wholeNumber(1, MOST_PUPILS),
    )
    .option('--seed <seed>', 'the same seed gives the same handouts');

  add('scan', 'read puzzles from photos', () => import('./commands/scan.ts'))
    .argument('<image...>', 'JPEG, PNG, WebP, HEIC or PDF files, or - for standard input')
    .option('--page <n>', 'the page of a PDF (default: the first with a grid)', wholeNumber(1))
    .option(
      '--handwriting',
      'include the handwritten digits when the output goes to a file or a pipe',
    )
    .option('--all', 'read every grid on every page, not just the main one');

  add('rules', 'show the rules of Sudoku', () => import('./commands/rules.ts'));
  return program;
}
