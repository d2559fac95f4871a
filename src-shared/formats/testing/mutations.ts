import { gridStringOf } from '../../puzzle/grid.ts';
import { rulesProblems } from '../../puzzle/rules-problems.ts';
import { pick, type Random } from '../../random.ts';
import { t } from '../../text/index.ts';
import { inGroups } from '../lists.ts';
import { streamPuzzles } from '../read.ts';
import { unpacked, type Reading } from '../reading.ts';
import { FORMAT_IDS, writePuzzles, WRITERS } from '../write.ts';
import { everydayTexts } from './everyday-texts.ts';
import { cellRows, docx, ods, odt, rtf, rtfTable, xlsx, zipped } from './office-files.ts';
import { GRID_LAYOUTS, LINE_LAYOUTS } from './layouts.ts';
import { randomPosition } from './positions.ts';
import { VARIANT_FILES } from './variant-files.ts';

const SPLINTERS = [
  ...'\n\r\t ,;:|"\'#[]{}()<>&+-=.0159eux\0\ufeff…',
  ...[
    '\r\n',
    '\n\n',
    '[Puzzle]\n',
    '[State]\n',
    '[PencilMarks]\n',
    '<game data="',
    '<!ENTITY',
    '&#10;',
  ],
  ...[
    'version: 1\n',
    'ipuz(',
    'null',
    '1e999',
    '{"a":',
    '?bd=S9B',
    '?s=',
    ':0000:x:',
    'puzzle,solution\n',
    '"rules":{"size":',
    '<td>',
    '—',
    ':312 ',
    '\\u-1 ',
    "\\'",
    '\\cell ',
    ' r="ZZZ999999"',
    ' table:number-rows-repeated="999"',
    '"cages":[{"sum":',
  ],
];

function webPage(line: string): string {
  const cells = [...line].map((cell) =>
    cell === '.' ? '<td><input></td>' : `<td class="given">${cell}</td>`,
  );
  const rows = inGroups(cells, 9).map((row) => `<tr>${row.join('')}</tr>`);
  return `<!DOCTYPE html>\n<html><body><h1>Sudoku</h1><table>${rows.join('\n')}</table></body></html>`;
}

/** A sound file, in any format that Nonet writes or any layout that people use. */
function soundFile(random: Random): string {
  const some = Array.from({ length: 1 + random.below(3) }, () => randomPosition(random));
  const lines = some.map(({ givens }) => gridStringOf(givens));
  const kind = random.below(7);
  if (kind === 6 && random.below(3) === 0) return rtf(rtfTable(cellRows(lines[0])));
  if (kind >= 5) return pick(Object.values(everydayTexts(lines[0])), random);
  if (kind === 4) return pick(VARIANT_FILES, random).text;
  if (kind === 3 && random.below(2)) return webPage(lines[0]);
  if (kind === 0) return lines.map(pick(Object.values(LINE_LAYOUTS), random)).join('\n');
  if (kind === 1) return lines.flatMap(pick(Object.values(GRID_LAYOUTS), random)).join('\n');
  const format = pick(FORMAT_IDS, random);
  return writePuzzles(format, WRITERS[format].holdsMany ? some : [some[0]]);
}

function mutated(bytes: number[], random: Random): number[] {
  const at = random.below(bytes.length + 1);
  const length = random.below(pick([2, 12, 200], random));
  const encoded = (text: string) => [...new TextEncoder().encode(text)];
  const insert = (piece: number[]) => [...bytes.slice(0, at), ...piece, ...bytes.slice(at)];
  return pick(
    [
      () => bytes.slice(0, at),
      () => bytes.toSpliced(at, length + 1),
      () => bytes.toSpliced(at, 1, random.below(256)),
      () => insert(bytes.slice(at, at + length)),
      () => insert(encoded(pick(SPLINTERS, random))),
      () => insert(encoded(pick(SPLINTERS, random).repeat(pick([9, 81, 1400], random)))),
      () => insert(encoded(soundFile(random))),
    ],
    random,
  )();
}

function damaged(sound: Uint8Array, random: Random): Uint8Array {
  let bytes = [...sound];
  for (let left = 1 + random.below(5); left > 0; left--) bytes = mutated(bytes, random);
  return Uint8Array.from(bytes);
}

/** Most damage to an archive stops at its unpacking, so it is more often done to a file inside. */
function damagedArchive(random: Random): Uint8Array {
  const rows = cellRows(gridStringOf(randomPosition(random).givens));
  const files = pick(
    [xlsx({ One: rows, Two: rows }), ods(rows), docx('Title', rows), odt(rows.map(String))],
    random,
  );
  if (random.below(4) === 0) return damaged(zipped(files), random);
  const path = pick(Object.keys(files), random);
  const inner = damaged(new TextEncoder().encode(files[path]), random);
  return zipped({ ...files, [path]: new TextDecoder().decode(inner) });
}

export const damagedFile = (random: Random): Uint8Array =>
  random.below(6) === 0
    ? damagedArchive(random)
    : damaged(new TextEncoder().encode(soundFile(random)), random);

/** Every chunk comes in the same buffer, as from the command line. */
export async function readInChunks(bytes: Uint8Array, size: number): Promise<Reading[]> {
  const buffer = new Uint8Array(size);
  function* chunks() {
    for (let start = 0; start < bytes.length; start += size) {
      const piece = bytes.subarray(start, start + size);
      buffer.set(piece);
      yield buffer.subarray(0, piece.length);
    }
  }
  const readings: Reading[] = [];
  for await (const batch of streamPuzzles(chunks())) readings.push(...unpacked(batch));
  return readings;
}

/** What is wrong with the shape of a reader's answer, whatever it was given. */
export function flawIn(readings: readonly Reading[]): string | undefined {
  if (readings.length === 0) return 'There is no answer.';
  for (const reading of readings) {
    const rules = reading.kind === 'puzzle' ? reading.rules : undefined;
    if (rules && rulesProblems(rules).length > 0) return 'The rules describe no grid.';
    const size = rules?.size ?? 9;
    const grids =
      reading.kind === 'problem'
        ? [reading.nearMiss]
        : [reading.givens, reading.placed, reading.solution];
    if (
      grids.some(
        (grid) => grid && (grid.length !== size ** 2 || grid.some((digit) => digit > size)),
      )
    ) {
      return 'A grid does not fit its size.';
    }
    if (reading.kind === 'problem') {
      if (!/^[A-Z]\P{Cc}{10,250}\.$/u.test(t(reading.message)))
        return `A message is no sentence: ${t(reading.message)}`;
      continue;
    }
    const { givens, placed, notes } = reading;
    const isOverlaid = (cell: number) =>
      [givens[cell], placed?.[cell], notes?.[cell]].filter(Boolean).length > 1;
    if (givens.some((_, cell) => isOverlaid(cell))) return 'A cell holds two things.';
    if (notes && (notes.length !== size ** 2 || notes.some((mask) => mask >= 2 ** size)))
      return 'The notes do not fit the size.';
  }
  return undefined;
}
