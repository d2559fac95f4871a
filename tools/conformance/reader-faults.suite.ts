import { readFileSync } from 'node:fs';
import { readPuzzles } from '../../src-shared/formats/read.ts';
import type { Reading, ReadPuzzle } from '../../src-shared/formats/reading.ts';
import { bitOf } from '../../src-shared/puzzle/candidates.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { t } from '../../src-shared/text/index.ts';
import { dataPath, dataTable } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { allOf, whereDataIsPresent } from './rows.ts';

interface FileResult {
  readonly puzzles: readonly ReadPuzzle[];
  readonly problems: readonly string[];
}

const isOnly =
  (test: (puzzle: ReadPuzzle) => boolean) =>
  ({ puzzles, problems }: FileResult): boolean =>
    puzzles.length === 1 && problems.length === 0 && test(puzzles[0]);

const says =
  (words: string, puzzleCount = 0) =>
  ({ puzzles, problems }: FileResult): boolean =>
    puzzles.length === puzzleCount && problems.length === 1 && problems[0].includes(words);

const isJigsaw = isOnly(({ rules, givens }) => rules?.regions !== undefined && givens.includes(0));

/** What the table's notes ask for in words. */
const NOTES: Partial<Record<string, (result: FileResult) => boolean>> = {
  'grid-then-deletions.txt': isOnly(
    ({ notes, notesAreCandidates }) =>
      notesAreCandidates === true && !!notes && !(notes[1] & bitOf(3)) && !(notes[2] & bitOf(7)),
  ),
  'jigsaw-map-first.txt': isJigsaw,
  'jigsaw-with-map.txt': isJigsaw,
  'json-bignum.json': says('written as a number', 1),
  'lines-letters.txt': says('line 2', 2),
  'n1252.txt': isOnly(({ name }) => name === 'Jo’s café – €5'),
  'name-hash.csv': ({ puzzles }) => puzzles[0].name === '#1 Monday',
  'name-multi.csv': isOnly(({ name }) => name === 'two lines'),
  'numhead-8rows.csv': says('8 rows'),
  'variant-antiknight.json': says('"antiknight"'),
  'variant-by-name.json': isOnly(({ rules }) => rules?.diagonals === true),
  'variant-nested-cages.json': isOnly(({ rules }) => rules?.cages?.length === 1),
};

const resultOf = (readings: readonly Reading[]): FileResult => ({
  puzzles: readings.filter((reading) => reading.kind === 'puzzle'),
  problems: readings.flatMap((reading) => (reading.kind === 'problem' ? [t(reading.message)] : [])),
});

async function* faultRows(): AsyncGenerator<Row> {
  const table = dataTable('faults/files.tsv');
  let right = 0;
  for (const { file, puzzles: count, first } of table) {
    const result = resultOf(await readPuzzles(readFileSync(dataPath('faults/files', file))));
    const { puzzles, problems } = result;
    const meetsNote = NOTES[file];
    const hasCount =
      count === '-'
        ? meetsNote !== undefined
        : puzzles.length === Number(count) && (count === '0' || problems.length === 0);
    const hasFirst = !first || (puzzles.length > 0 && gridStringOf(puzzles[0].givens) === first);
    if (hasCount && hasFirst && (meetsNote?.(result) ?? true)) right++;
    else
      yield { name: file, measured: `${puzzles.length} read. ${problems.join(' ')}`, met: false };
  }
  yield allOf('Everyday files read as their table says', right, table.length);
}

export default (): Rows => whereDataIsPresent(faultRows);
