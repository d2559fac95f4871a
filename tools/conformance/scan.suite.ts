// The photo reader on the photos that training left out. `--verbose` names each miss.
import { readFileSync } from 'node:fs';
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { loadNetworks } from '../../src-main/features/scan/network.ts';
import { photograph } from '../../src-main/features/scan/testing/camera.ts';
import { CELLS, DIGITS } from '../../src-shared/classic/cells.ts';
import { EMPTY_GRID_STRING } from '../../src-shared/classic/grid.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { cellName, type Cell } from '../../src-shared/puzzle/cells.ts';
import { gridOf, gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { isClassic } from '../../src-shared/puzzle/rules.ts';
import { createRandom, pick, shuffled } from '../../src-shared/random.ts';
import type { Picture } from '../../src-shared/scan/picture.ts';
import { readPicture } from '../../src-shared/scan/read-picture.ts';
import type { Row, Rows } from '../report.ts';
import { photosOf, type Photo, type PhotoSet } from '../training/photos.ts';
import { noneOf, shareOf, whereDataIsPresent } from './rows.ts';
import { INKS, mnistTestStamps, openPhoto, penStamps, writeIn, type Stamp } from './written-in.ts';

/** One cell: what the page holds, and what the reader made of it. */
interface CellResult {
  readonly isAnswer: boolean;
  readonly isPlanted: boolean;
  readonly digitRight: boolean;
  readonly layerRight: boolean;
  readonly flagged: boolean;
  readonly isTakenForVariant: boolean;
  /** Check would mark it: an answer that differs from the solution of the clues as they were read. */
  readonly calledWrong: boolean;
}

const PLANTED = 6;

const heldOut = (set: PhotoSet): Photo[] =>
  photosOf(set).filter(({ part }) => part === 'validation');

async function resultsOf(
  picture: Picture,
  photo: Photo,
  planted: readonly Cell[] = [],
): Promise<CellResult[]> {
  const reading = readPicture(picture, await loadNetworks()).at(0);
  const [clues, digits] = [reading?.puzzle, reading?.attempt].map((line) =>
    gridOf(line ?? EMPTY_GRID_STRING),
  );
  const verdict = verdictOf(clues);
  return CELLS.map((cell) => {
    const result = {
      isAnswer: photo.clues?.[cell] === 0 && photo.digits[cell] !== 0,
      isPlanted: planted.includes(cell),
      digitRight: digits[cell] === photo.digits[cell],
      layerRight: !photo.clues || !clues[cell] === !photo.clues[cell],
      flagged: reading?.doubts.some((doubt) => doubt.cell === cell) ?? false,
      isTakenForVariant: reading
        ? !isClassic(reading.rules) || reading.printDoubts.length > 0
        : false,
      calledWrong:
        verdict.status === 'unique' && ![0, verdict.solution[cell]].includes(digits[cell]),
    };
    if (process.argv.includes('--verbose') && !isRight(result)) {
      const read = `${digits[cell]} ${clues[cell] ? 'printed' : 'written'}${result.flagged ? ', flagged' : ''}`;
      console.log(
        `${photo.name} ${cellName(CLASSIC, cell)}: ${photo.digits[cell]} read as ${read}`,
      );
    }
    return result;
  });
}

const isRight = ({ digitRight, layerRight }: CellResult): boolean => digitRight && layerRight;

async function readAll(
  photos: readonly Photo[],
  spoil: (picture: Picture, at: number) => Picture = (picture) => picture,
): Promise<CellResult[][]> {
  const grids: CellResult[][] = [];
  for (const [at, photo] of photos.entries()) {
    grids.push(await resultsOf(spoil(await decodeImage(readFileSync(photo.path)), at), photo));
  }
  return grids;
}

/** Each printed photo with its solution written in, but for a few wrong digits. */
async function readFilledIn(stamps: readonly Stamp[]): Promise<CellResult[]> {
  const random = createRandom('planted');
  const results: CellResult[] = [];
  for (const [at, photo] of heldOut('printed').entries()) {
    const verdict = verdictOf(photo.digits);
    if (verdict.status !== 'unique')
      throw new Error(`No proper puzzle: ${gridStringOf(photo.digits)}`);
    const digits: Grid = verdict.solution.slice();
    const blanks = CELLS.filter((cell) => photo.digits[cell] === 0);
    const planted = shuffled(blanks, random).slice(0, PLANTED);
    for (const cell of planted)
      digits[cell] = pick(
        DIGITS.filter((digit) => digit !== digits[cell]),
        random,
      );
    const { picture, mesh } = await openPhoto(photo);
    for (const cell of blanks) {
      const stamp = pick(
        stamps.filter(({ digit }) => digit === digits[cell]),
        random,
      );
      writeIn(picture, mesh, cell, stamp, INKS[at % INKS.length]);
    }
    results.push(...(await resultsOf(picture, { ...photo, digits }, planted)));
  }
  return results;
}

const share = <Item>(
  name: string,
  items: readonly Item[],
  counts: (item: Item) => boolean,
  better: 'higher' | 'lower',
  target?: number,
): Row => shareOf(name, items.filter(counts).length, items.length, better, target);

function* verdictRows(name: string, cells: readonly CellResult[]): Generator<Row> {
  const planted = cells.filter(({ isPlanted }) => isPlanted);
  const right = cells.filter(({ isAnswer, isPlanted }) => isAnswer && !isPlanted);
  const isCaught = ({ calledWrong, flagged }: CellResult): boolean => calledWrong || flagged;
  if (planted.length > 0)
    yield share(`${name}: planted mistakes reported or flagged`, planted, isCaught, 'higher', 98);
  yield share(
    `${name}: right answers called wrong`,
    right,
    (cell) => cell.calledWrong,
    'lower',
    0.2,
  );
  yield share(
    `${name}: the same, with no flag in the review`,
    right,
    (cell) => cell.calledWrong && !cell.flagged,
    'lower',
  );
}

const isExact = (grid: readonly CellResult[]): boolean => grid.every(isRight);

const variantRow = (name: string, grids: readonly CellResult[][]): Row =>
  noneOf(
    `${name}: taken for a variant`,
    grids.filter(([cell]) => cell.isTakenForVariant).length,
    grids.length,
  );

async function* printedRows(): AsyncGenerator<Row> {
  const printed = await readAll(heldOut('printed'));
  yield share('Printed: grids exactly right', printed, isExact, 'higher', 98);
  yield share('Printed: cells flagged', printed.flat(), (cell) => cell.flagged, 'lower');
  const turned = await readAll(heldOut('printed'), (picture, at) =>
    photograph(picture, {
      width: Math.round(1.3 * Math.max(picture.width, picture.height)),
      degrees: 37 * (at + 1),
      noise: 0,
    }),
  );
  yield share('Printed, turned to any angle: grids exactly right', turned, isExact, 'higher');
  yield variantRow('Printed, upright or turned', [...printed, ...turned]);
}

async function* pastedRows(): AsyncGenerator<Row> {
  const grids = await readAll(heldOut('pasted-handwriting'));
  const pasted = grids.flat();
  yield variantRow('Pasted', grids);
  yield share('Pasted: cells right, digit and layer', pasted, isRight, 'higher', 99.5);
  yield share('Pasted: cells flagged', pasted, (cell) => cell.flagged, 'lower');
  yield* verdictRows('Pasted', pasted);
}

async function* penRows(): AsyncGenerator<Row> {
  const pen = await readAll(heldOut('pen'));
  yield share('Pen: grids exactly right', pen, isExact, 'higher', 90);
  yield variantRow('Pen', pen);

  const ballpoint: Stamp[] = [];
  for (const photo of heldOut('pen')) ballpoint.push(...(await penStamps(photo)));
  yield* filledInRows('Pen on newspaper', ballpoint);
}

async function* filledInRows(name: string, stamps: readonly Stamp[]): AsyncGenerator<Row> {
  const cells = await readFilledIn(stamps);
  yield share(`${name}: cells right, digit and layer`, cells, isRight, 'higher', 98);
  yield* verdictRows(name, cells);
}

export default (): Rows =>
  whereDataIsPresent(printedRows, pastedRows, penRows, () =>
    filledInRows('MNIST on newspaper', mnistTestStamps()),
  );
