// The photo reader on pages that people have worked on, and on screenshots. `--verbose` names each
// miss. `--tuning` reads other pages of the same kinds: the ones to choose thresholds on.
import { readFileSync } from 'node:fs';
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { loadNetworks } from '../../src-main/features/scan/network.ts';
import { CELLS } from '../../src-shared/classic/cells.ts';
import { EMPTY_GRID_STRING } from '../../src-shared/classic/grid.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { countOf } from '../../src-shared/puzzle/candidates.ts';
import { cellName, type Cell } from '../../src-shared/puzzle/cells.ts';
import { gridOf } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { isClassic } from '../../src-shared/puzzle/rules.ts';
import { readPicture } from '../../src-shared/scan/read-picture.ts';
import type { ScannedGrid } from '../../src-shared/scan/scan.ts';
import { mean, sum } from '../../src-shared/scan/statistics.ts';
import { dataPath, dataTable } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { photosOf } from '../training/photos.ts';
import { noneOf, shareOf, whereDataIsPresent } from './rows.ts';
import { drawnScreenshots, workedNewspapers, type Page } from './scan-stand-ins.ts';

interface PageResult {
  readonly exact: boolean;
  readonly isTakenForVariant: boolean;
  readonly flags: number;
  readonly hasMistake: boolean;
  /** Check finds a fault, even after the flagged cells have been put right. */
  readonly toldOfMistake: boolean;
  readonly noteDigits: { readonly written: number; readonly read: number; readonly right: number };
}

const TUNING = process.argv.includes('--tuning');
const NOTHING: ScannedGrid = {
  puzzle: EMPTY_GRID_STRING,
  attempt: EMPTY_GRID_STRING,
  notes: [],
  doubts: [],
  rules: CLASSIC.rules,
  printDoubts: [],
};

function resultOf(page: Page, reading: ScannedGrid): PageResult {
  const [clues, digits] = [gridOf(reading.puzzle), gridOf(reading.attempt)];
  const doubtAt = (cell: Cell): string | undefined =>
    reading.doubts.find((doubt) => doubt.cell === cell)?.reason;
  const notesAt = (cell: Cell): number | undefined =>
    reading.notes.find((noted) => noted.cell === cell)?.digits;
  // Where the labels do not say which digits are clues, the puzzles are symmetric ones.
  const isClue = (cell: Cell): boolean => (page.clues?.[cell] ?? clues[80 - cell]) !== 0;
  const misses = CELLS.filter(
    (cell) =>
      digits[cell] !== page.digits[cell] ||
      (clues[cell] !== 0) !== isClue(cell) ||
      (page.notes && page.notes.includes(cell) !== (notesAt(cell) !== undefined)),
  );
  if (process.argv.includes('--verbose')) {
    for (const cell of misses) {
      const truth = page.notes?.includes(cell) ? 'notes' : page.digits[cell];
      const read =
        notesAt(cell) === undefined ? `${digits[cell]}${clues[cell] ? ' printed' : ''}` : 'notes';
      console.log(
        `${page.name} ${cellName(CLASSIC, cell)}: ${truth} read as ${read}, flag: ${doubtAt(cell) ?? 'none'}`,
      );
    }
  }

  const reviewed = digits.map((digit, cell) => (doubtAt(cell) ? page.digits[cell] : digit));
  const verdict = verdictOf(
    reviewed.map((digit, cell) => ((doubtAt(cell) ? isClue(cell) : clues[cell]) ? digit : 0)),
  );
  const written = CELLS.map((cell) => page.noteDigits?.get(cell) ?? 0);
  return {
    exact: misses.length === 0,
    isTakenForVariant: !isClassic(reading.rules) || reading.printDoubts.length > 0,
    flags: reading.doubts.length,
    hasMistake: verdictOf(page.digits).status !== 'unique',
    toldOfMistake:
      verdict.status !== 'unique' ||
      reviewed.some((digit, cell) => digit !== 0 && digit !== verdict.solution[cell]),
    noteDigits: {
      written: sum(written.map(countOf)),
      read: sum(reading.notes.map((noted) => countOf(noted.digits))),
      right: sum(reading.notes.map((noted) => countOf(noted.digits & written[noted.cell]))),
    },
  };
}

async function* rowsFor(
  name: string,
  pages: AsyncIterable<Page>,
  target?: number,
): AsyncGenerator<Row> {
  const results: PageResult[] = [];
  for await (const page of pages) {
    results.push(resultOf(page, readPicture(page.picture, await loadNetworks()).at(0) ?? NOTHING));
  }
  const exact = results.filter((result) => result.exact).length;
  yield shareOf(`${name}: exactly right`, exact, results.length, 'higher', target);
  const variants = results.filter(({ isTakenForVariant }) => isTakenForVariant).length;
  yield noneOf(`${name}: taken for a variant`, variants, results.length);
  const faultless = results.filter(({ hasMistake }) => !hasMistake);
  const wronged = faultless.filter(({ toldOfMistake }) => toldOfMistake).length;
  yield shareOf(
    `${name}: told of a mistake that is not there`,
    wronged,
    faultless.length,
    'lower',
    2.5,
  );
  const flags = mean(results.map((result) => result.flags));
  yield {
    name: `${name}: flags a page`,
    measured: flags.toFixed(2),
    better: 'lower',
    target: 'under 3',
    met: flags < 3,
  };

  const [written, read, right] = (['written', 'read', 'right'] as const).map((count) =>
    sum(results.map(({ noteDigits }) => noteDigits[count])),
  );
  if (written === 0) return;
  yield shareOf(`${name}: note digits carried over`, right, written, 'higher');
  yield shareOf(`${name}: note digits misread`, read - right, read, 'lower');
}

async function* handFilled(): AsyncGenerator<Page> {
  for (const photo of photosOf('hand-filled')) {
    if (photo.part !== (TUNING ? 'tuning' : 'validation')) continue;
    yield { ...photo, picture: await decodeImage(readFileSync(photo.path)) };
  }
}

/** Their labels do not say which cells hold notes. */
async function* onceMisread(): AsyncGenerator<Page> {
  for (const { file, clues, answers } of dataTable('faults/pictures.tsv')) {
    const [printed, written] = [gridOf(clues), gridOf(answers)];
    yield {
      name: file,
      picture: await decodeImage(readFileSync(dataPath('faults/pictures', file))),
      clues: printed,
      digits: printed.map((clue, cell) => clue || written[cell]),
    };
  }
}

export default (): Rows =>
  whereDataIsPresent(
    () => rowsFor('Hand-filled', handFilled(), 90),
    () => rowsFor('Other sources', onceMisread()),
    () => rowsFor('Notes on newspaper', workedNewspapers(TUNING)),
    () => rowsFor('Drawn screenshots', drawnScreenshots(TUNING), 90),
  );
