import { readFileSync } from 'node:fs';
import { readPuzzles } from '../../src-shared/formats/read.ts';
import type { Reading } from '../../src-shared/formats/reading.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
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
      puzzles === '0'
        ? found.every((line) => line === 'problem')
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

export default (): Rows => whereDataIsPresent(fileRows, hodokuRows);
