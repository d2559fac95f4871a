// Some puzzles print their clues no larger than others print notes. Seen alone, such a clue is a
// note; on a page whose type is all that small, and stands in the middle of its cells, it is not.
import type { Cell } from '../puzzle/cells.ts';
import type { Prediction } from './prediction.ts';
import { median, placeOfMost, range } from './statistics.ts';
import type { Strokes } from './strokes.ts';
import type { TileView } from './tiles.ts';

/** In cells: the spread of a small digit's strokes, and how far from the middle it may stand. */
const [LEAST_SPREAD, MOST_SPREAD] = [0.045, 0.11];
const OFF_CENTRE = 0.15;
const ZOOM = 1.8;
/** A note in the middle of a cell is always the same digit, where an app gives each its place. */
const FEWEST_DIGITS = 3;

export const isSmallAndCentral = ({ right, down, spread }: Strokes): boolean =>
  spread > LEAST_SPREAD && spread < MOST_SPREAD && Math.hypot(right, down) < OFF_CENTRE;

export const smallPrintView = ({ right, down }: Strokes): TileView => ({ right, down, zoom: ZOOM });

const isPrintedDigit = ({ content, handwritten }: Prediction): boolean =>
  content.digit > 0.9 && handwritten < 0;

/** The predictions, with those of small clues replaced by close looks at them. */
export function withSmallPrint(
  predictions: readonly Prediction[],
  strokes: readonly Strokes[],
  lookCloser: (cell: Cell) => Prediction,
): readonly Prediction[] {
  const inked = range(predictions.length).filter((cell) => predictions[cell].content.blank < 0.5);
  const small = inked.filter((cell) => isSmallAndCentral(strokes[cell]));
  const large = inked.filter((cell) => !small.includes(cell) && isPrintedDigit(predictions[cell]));
  if (large.length > small.length / 2 || small.every((cell) => isPrintedDigit(predictions[cell]))) {
    return predictions;
  }
  const usual = median(small.map((cell) => strokes[cell].spread));
  const clues = new Map(
    small
      .filter((cell) => strokes[cell].spread > 0.65 * usual)
      .map((cell) => [cell, lookCloser(cell)] as const)
      .filter(([, close]) => close.content.digit > 0.5 && close.handwritten < 0),
  );
  const digits = new Set([...clues.values()].map((close) => placeOfMost(close.digits)));
  if (digits.size < FEWEST_DIGITS) return predictions;
  return predictions.map((first, cell) => clues.get(cell) ?? first);
}
