import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { engineFor } from '../../src-shared/engines.ts';
import { inGroups } from '../../src-shared/formats/lists.ts';
import { readPuzzles } from '../../src-shared/formats/read.ts';
import type { Reading } from '../../src-shared/formats/reading.ts';
import { writePuzzles } from '../../src-shared/formats/write.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC_RULES } from '../../src-shared/puzzle/rules.ts';
import { dataPath, dataTable } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { allOf, whereDataIsPresent } from './rows.ts';

const summaryOf = (readings: readonly Reading[]): string[] =>
  readings.map((reading) => (reading.kind === 'puzzle' ? gridStringOf(reading.givens) : 'problem'));

const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');

/** The same file as other systems and editors would save it. */
const RESAVINGS: readonly ((text: string) => Uint8Array | string)[] = [
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replaceAll('\n', '\r'),
  (text) => `\ufeff${text}`,
  (text) => utf16(text),
  (text) => utf16(text).swap16(),
  (text) => utf16(text).subarray(2),
  (text) => `\n\n${text}\n\n`,
  (text) => text.replace(/\n+$/, ''),
];

async function* fileRows(): AsyncGenerator<Row> {
  const manifest = dataTable('files/manifest.tsv');
  let asListed = 0;
  let unchanged = 0;
  for (const { file, puzzles, first_puzzle: first } of manifest) {
    const bytes = readFileSync(dataPath('files', file));
    const found = summaryOf(await readPuzzles(bytes));
    const isRight =
      // The manifest counts 9×9 puzzles, and allows a file of 4×4 ones to be read as such.
      puzzles === '0'
        ? found.every((line) => line === 'problem' || line.length === 16)
        : found.length === Number(puzzles) && found[0] === first && !found.includes('problem');
    if (isRight) asListed++;
    else
      yield { name: file, measured: `${found.length}: ${found[0]}`, target: puzzles, met: false };

    const text = bytes.toString('utf8').replaceAll('\r\n', '\n');
    for (const resaved of RESAVINGS) {
      if (summaryOf(await readPuzzles(resaved(text))).join() === found.join()) unchanged++;
    }
  }
  yield allOf('Files read or refused as the manifest says', asListed, manifest.length);
  yield allOf(
    'The same, in other encodings and line ends',
    unchanged,
    manifest.length * RESAVINGS.length,
  );
}

async function* hodokuRows(): AsyncGenerator<Row> {
  const library = readFileSync(dataPath('techniques/reglib-1.3.txt'), 'latin1');
  const positions = await readPuzzles(library);
  const read = positions.filter((one) => one.kind === 'puzzle' && one.notesAreCandidates).length;
  yield allOf(
    'HoDoKu positions read with their candidates',
    read,
    Math.max(positions.length, library.match(/^:/gm)?.length ?? 0),
  );
}

function hasOnlySolution([reading]: readonly Reading[], solution: string): boolean {
  if (reading.kind === 'problem') return false;
  const verdict = engineFor(reading.rules ?? CLASSIC_RULES).verdictOf(reading.givens);
  return verdict.status === 'unique' && gridStringOf(verdict.solution) === solution;
}

async function* soloRows(): AsyncGenerator<Row> {
  const ids = dataTable('variants/solo.tsv');
  let [solved, rewritten] = [0, 0];
  for (const { id, solution } of ids) {
    const readings = await readPuzzles(id);
    if (hasOnlySolution(readings, solution)) solved++;
    const puzzles = readings.filter((reading) => reading.kind === 'puzzle');
    if (writePuzzles('solo', puzzles).trim() === id) rewritten++;
  }
  yield allOf('Solo ids read to their one solution', solved, ids.length);
  yield allOf('Solo ids written back as Solo wrote them', rewritten, ids.length);
}

async function* ksudokuRows(): AsyncGenerator<Row> {
  const readings = await readPuzzles(readFileSync(dataPath('variants/killer6.ksudoku.xml')));
  const [saved] = readings;
  const solution = saved.kind === 'puzzle' && saved.solution ? gridStringOf(saved.solution) : '';
  yield allOf(
    'KSudoku Killers read to their one solution',
    Number(hasOnlySolution(readings, solution)),
    1,
  );
}

async function* recordRows(): AsyncGenerator<Row> {
  const textOf = (names: string[]): string =>
    names.map((name) => readFileSync(dataPath('variants', name), 'utf8')).join('');
  const text = textOf([
    'sizes-and-x.jsonl',
    'jigsaw.jsonl',
    'killer.jsonl',
    'killer-books.jsonl',
    'killer-hardest.jsonl',
  ]);
  const records = text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Record<string, unknown>);
  const puzzles = (await readPuzzles(text)).filter((reading) => reading.kind === 'puzzle');
  const written = writePuzzles('line', puzzles).trim().split('\n');
  const same = records.filter(({ puzzle, rules }, at) =>
    isDeepStrictEqual(JSON.parse(written[at] ?? '0'), { puzzle, rules }),
  );
  yield allOf('Records read and written back the same', same.length, records.length);

  const plain = records.filter(({ rules }) => Object.keys(rules as object).length === 1);
  let bare = 0;
  for (const { puzzle } of plain) {
    const line = String(puzzle);
    const rows = inGroups([...line], Math.sqrt(line.length));
    const forms = [
      line,
      line.replaceAll('.', '0'),
      ...['', ' '].map((gap) => rows.map((row) => row.join(gap)).join('\n')),
    ];
    for (const form of forms) if (summaryOf(await readPuzzles(form)).join() === line) bare++;
  }
  yield allOf('Other sizes read as bare lines and as rows', bare, 4 * plain.length);
}

export default (): Rows =>
  whereDataIsPresent(fileRows, hodokuRows, soloRows, ksudokuRows, recordRows);
