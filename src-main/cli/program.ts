import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import {
  LARGEST_FIRST_NUMBER,
  MOST_PUPILS,
  PAPER_SIZES,
  PER_PAGE,
} from '../../src-shared/print/booklet.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { LARGEST_SIZE, SMALLEST_SIZE } from '../../src-shared/puzzle/rules.ts';
import { print } from './output/print.ts';

const MOST_JOBS = 1024;

const GUIDE = `
INPUT is a file in any puzzle format, a puzzle written out (81 cells, with . or 0
for a blank), or - for standard input, which is also read when there is no INPUT.

Exit status: 0, all is well; 1, something read is not a proper puzzle, or an
attempt has a mistake; 2, wrong usage or unreadable input.

Examples:
  nonet generate --level hard | nonet solve
  nonet generate --variant jigsaw --size 6 | nonet explain --draw
  nonet play --level easy --timer
  nonet check puzzle.txt --attempt mine.txt
  nonet generate | nonet print --pupils 28 --answers --output class.pdf`;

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
  new Option('-j, --jobs <n>', 'threads to use (default: all cores)').argParser(
    wholeNumber(1, MOST_JOBS),
  );

const withKind = (command: Command): Command =>
  command
    .addOption(
      choice('--variant <rules>', 'classic unless given', [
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
    .option('--size <n>', 'cells in a row (default: 9)', wholeNumber(SMALLEST_SIZE, LARGEST_SIZE));

/** For the commands that run the Lab's algorithms. */
const withSearchOptions = (command: Command): Command =>
  command
    .option('--heuristics <a,b>', 'those that btfch uses: mrv, degree, lcv or none (default: all)')
    .addOption(
      choice('--order <order>', 'of cells and digits', ['reading', 'random']).default('reading'),
    )
    .option('--seed <seed>', 'for the random order and annealing', '1')
    .option('--max-nodes <n>', "a run's budget (default: 50 million)", wholeNumber(1));

/** Only the command that is asked for is loaded, so that one puzzle is answered at once. */
export function createProgram(): Command {
  const program = new Command('nonet')
    .description('Solve, check, make, explain and print Sudoku puzzles.')
    .version(version)
    .option('--json', 'print one JSON object a line')
    .option('--draw', 'draw grids in a pipe too')
    .option('--colorblind', 'use blue and orange in place of green and red')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({
      writeOut: (text) => void print(text),
      outputError(text, write) {
        const advice = /'--rules?'/.test(text) ? 'For the rules of Sudoku, use nonet rules.\n' : '';
        write(text.replace(/^error/, 'nonet') + advice);
      },
    })
    .showHelpAfterError('See nonet --help.')
    .addHelpText('after', GUIDE)
    .exitOverride();

  const add = (name: string, description: string, load: Loader): Command => {
    const command: Command = program.command(name).description(description);
    return command.action(async () => (await load()).run(command.args, command.optsWithGlobals()));
  };
  const addReading = (name: string, description: string, load: Loader): Command =>
    add(name, description, load)
      .argument('[input...]', 'files, puzzles, or - for standard input')
      .addOption(
        choice('--variant <rules>', 'for input that does not state its rules', [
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
      .option('--algorithm <id>', "use one of the Lab's algorithms, such as btfc or dancing-links"),
  );

  withKind(add('play', 'play a game at the terminal', () => import('./commands/play.ts')))
    .argument('[puzzle]', 'a file or a puzzle, in place of a new one')
    .addOption(choice('-l, --level <level>', 'medium unless given', LEVELS))
    .option('--seed <seed>', 'the same seed gives the same puzzle')
    .option('--timer', 'show the time taken');

  addReading(
    'check',
    'find mistyped clues and wrong answers, and spoil nothing',
    () => import('./commands/check.ts'),
  ).option('--attempt <input>', 'your answers: one grid for each puzzle');

  withKind(add('generate', 'make new puzzles', () => import('./commands/generate.ts')))
    .addOption(choice('-l, --level <level>', 'medium unless given', [...LEVELS, 'any']))
    .option('-n, --count <n>', 'how many', wholeNumber(1), 1)
    .option('--seed <seed>', 'the same seed gives the same puzzles')
    .option('--clues <n>', "how many clues, in place of the level's range", wholeNumber(0))
    .addOption(
      choice('--symmetry <kind>', 'of the clues or cages', ['none', 'rotational', 'mirror']),
    )
    .option('--technique <id>', 'a technique that each must need, such as x-wing')
    .addOption(jobs());

  addReading('rate', 'say how hard puzzles are', () => import('./commands/rate.ts')).addOption(
    jobs(),
  );

  addReading(
    'explain',
    'solve by logic, step by step',
    () => import('./commands/explain.ts'),
  ).option('--technique <id>', "list only this technique's uses in the position as given");

  withSearchOptions(
    addReading(
      'compare',
      'measure search algorithms, on classic puzzles',
      () => import('./commands/compare.ts'),
    ),
  )
    .option('--algorithm <a,b>', 'which, such as b,btfc,dancing-links (default: all seven)')
    .option('--levels <a,b>', 'make puzzles of these levels, in place of an input')
    .option('-n, --count <n>', 'puzzles of each level (default: 3)', wholeNumber(1))
    .option('--runs <n>', 'runs of each algorithm on each puzzle', wholeNumber(1), 1)
    .option('--csv', 'print CSV');

  addReading('convert', 'write puzzles in another format', () => import('./commands/convert.ts'))
    .option(
      '--to <format>',
      'line (the default), grid, pencil-marks, csv, csv-table, sdk, sdm, ss, opensudoku, ipuz, link, sudokuwiki, sudokupad, solo, records, svg or png',
    )
    .option('-o, --output <file>', 'write here in place of standard output');

  addReading('print', 'lay puzzles out as a PDF', () => import('./commands/print.ts'))
    .requiredOption('-o, --output <file.pdf>', 'the file to write')
    .addOption(choice('--per-page <n>', 'puzzles to a page', PER_PAGE).default('1'))
    .addOption(choice('--paper <size>', 'paper size', PAPER_SIZES).default('a4'))
    .option('--answers', 'add answer pages')
    .option('--answers-output <file.pdf>', 'put the answer pages in a file of their own')
    .option('--both-sides', 'start the answers on a new sheet')
    .option('--cover', 'add a cover')
    .option('--rules-page', 'add a page of rules')
    .option('--rising', 'put the easiest first')
    .option(
      '--first-number <n>',
      'number the puzzles from here',
      wholeNumber(1, LARGEST_FIRST_NUMBER),
    )
    .option('--technique <id>', 'a worksheet: name and explain this technique')
    .option('--fill-in', 'fill in the steps that come before the technique')
    .option('--handouts', 'a title, a name line and cut marks for each puzzle')
    .option('--title <text>', 'a heading for every page')
    .option('--no-levels', 'leave out the levels')
    .option('--large-print', 'bigger digits and heavier lines')
    .option('--progress', 'include the saved digits and notes')
    .option('--pupils <n>', 'handouts, rearranged for each pupil', wholeNumber(1, MOST_PUPILS))
    .option('--seed <seed>', 'the same seed gives the same handouts');

  add('scan', 'read puzzles from photos', () => import('./commands/scan.ts'))
    .argument('<image...>', 'JPEG, PNG, WebP, HEIC or PDF files, or - for standard input')
    .option('--page <n>', 'the page of a PDF (default: the first with a grid)', wholeNumber(1))
    .option('--handwriting', 'give a pipe the handwritten digits too')
    .option('--all', 'give every grid, on every page, not just the likeliest');

  add('rules', 'the rules of Sudoku', () => import('./commands/rules.ts'));
  return program;
}
