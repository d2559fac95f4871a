// The data has one writer's notes and two screenshots. These pages stand in for everybody else's.
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { fileOf } from '../../src-main/features/scan/testing/camera.ts';
import { screenshot, THEMES } from '../../src-main/features/scan/testing/screens.ts';
import { CELLS, DIGITS } from '../../src-shared/classic/cells.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { digitsOf, maskOf, type Mask } from '../../src-shared/puzzle/candidates.ts';
import type { Cell, Digit } from '../../src-shared/puzzle/cells.ts';
import { gridOf, gridStringOf, type Grid } from '../../src-shared/puzzle/grid.ts';
import { createRandom, pick, shuffled, type Random } from '../../src-shared/random.ts';
import { cellSizeOf } from '../../src-shared/scan/mesh.ts';
import type { Picture } from '../../src-shared/scan/picture.ts';
import { puzzleSet } from '../reference-data.ts';
import { photosOf } from '../training/photos.ts';
import { INKS, mnistTestStamps, openPhoto, writeIn, type Stamp } from './written-in.ts';

/** A picture, and as much as is known of what it holds. */
export interface Page {
  readonly name: string;
  readonly picture: Picture;
  readonly digits: Grid;
  readonly clues?: Grid;
  readonly notes?: readonly Cell[];
  readonly noteDigits?: ReadonlyMap<Cell, Mask>;
}

const PENCILS = [...INKS, [0.68, 0.68, 0.68]];
const SCREENSHOTS_A_THEME = 4;
const CELL_PIXELS = [32, 44, 60, 84];

/** Some right answers, and notes in half of the cells that are left. */
function partlySolved(clues: Grid, random: Random): { digits: Grid; noteDigits: Map<Cell, Mask> } {
  const verdict = verdictOf(clues);
  if (verdict.status !== 'unique') throw new Error(`No proper puzzle: ${gridStringOf(clues)}`);
  const blanks = shuffled(
    CELLS.filter((cell) => clues[cell] === 0),
    random,
  );
  const answered = blanks.splice(0, random.below(blanks.length - 8));
  const noted = blanks.slice(0, blanks.length / 2);
  return {
    digits: verdict.solution.map((digit, cell) => (answered.includes(cell) ? digit : clues[cell])),
    noteDigits: new Map(
      noted.map((cell) => [cell, maskOf(shuffled(DIGITS, random).slice(0, 1 + random.below(3)))]),
    ),
  };
}

/** Newspaper photos with answers, notes and rubbed-out digits from MNIST's test part laid in. */
export async function* workedNewspapers(tuning: boolean): AsyncGenerator<Page> {
  const random = createRandom(`worked ${tuning}`);
  const stamps = mnistTestStamps().filter((_, at) => at % 2 === Number(tuning));
  const stampOf = (digit: Digit): Stamp => {
    const choice = stamps.filter((stamp) => stamp.digit === digit);
    return pick(choice, random);
  };
  const photos = photosOf('printed').filter(({ part }, at) =>
    tuning ? part === 'training' && at % 5 === 0 : part === 'validation',
  );
  for (const [at, photo] of photos.entries()) {
    const { digits, noteDigits } = partlySolved(photo.digits, random);
    const { picture, mesh } = await openPhoto(photo);
    const pencil = PENCILS[at % PENCILS.length];
    const size = 0.38 + 0.02 * random.below(7);
    for (const cell of CELLS.filter((cell) => photo.digits[cell] === 0)) {
      if (random.below(8) === 0) {
        const trace = pencil.map((share) => 1 - 0.15 * (1 - share));
        writeIn(picture, mesh, cell, stampOf(1 + random.below(9)), trace);
      }
      if (digits[cell]) writeIn(picture, mesh, cell, stampOf(digits[cell]), pencil);
      digitsOf(noteDigits.get(cell) ?? 0).forEach((note, place, all) => {
        // From the top left corner, along the foot, or in the middle.
        const centred = 0.27 * (place - (all.length - 1) / 2);
        const fromLeft = 0.27 * (place - 1);
        const [right, down] = [
          [fromLeft, -0.26],
          [fromLeft, 0.26],
          [centred, all.length > 1 ? 0 : -0.26],
        ][at % 3];
        writeIn(picture, mesh, cell, { ...stampOf(note), span: size, right, down }, pencil);
      });
    }
    const name = `${photo.name} (${Math.round(cellSizeOf(mesh))} pixels a cell)`;
    yield { name, picture, digits, clues: photo.digits, notes: [...noteDigits.keys()], noteDigits };
  }
}

/** Games in each theme, at several sizes, and half of them saved as JPEG. */
export async function* drawnScreenshots(tuning: boolean): AsyncGenerator<Page> {
  const random = createRandom(`screens ${tuning}`);
  const puzzles = puzzleSet('easy-500').slice(tuning ? 250 : 0);
  for (const [number, [name, theme]] of Object.entries(THEMES).entries()) {
    for (let at = 0; at < SCREENSHOTS_A_THEME; at++) {
      const puzzle = puzzles[number * SCREENSHOTS_A_THEME + at];
      const clues = gridOf(puzzle);
      const { digits, noteDigits } = partlySolved(clues, random);
      const answers = CELLS.filter((cell) => digits[cell] !== clues[cell]);
      const mistake = random.below(3) === 0 ? shuffled(answers, random).at(0) : undefined;
      if (mistake !== undefined) digits[mistake] = (digits[mistake] % 9) + 1;
      const notes = [...noteDigits].map(([cell, mask]) => ({ cell, digits: mask }));
      const game = {
        puzzle,
        attempt: gridStringOf(digits),
        notes,
        mistake,
        selected: random.below(81),
      };
      const drawn = await screenshot(game, theme, CELL_PIXELS[at]);
      const picture = (number + at) % 2 ? await decodeImage(await fileOf(drawn, 'jpeg')) : drawn;
      yield {
        name: `${name} ${at}`,
        picture,
        digits,
        clues,
        notes: [...noteDigits.keys()],
        noteDigits,
      };
    }
  }
}
