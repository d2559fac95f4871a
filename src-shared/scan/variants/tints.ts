// Compares the paper of neighbouring cells, as light changes little from one to the next.
import { colourGap, type Colour } from '../ink.ts';
import { cellsOf, placeOfCell, pointAt, sizeOf, type Mesh } from '../mesh.ts';
import { colourAt, type Picture } from '../picture.ts';
import { clamped, mean, median, quantile, range } from '../statistics.ts';
import { sidesOf } from './sides.ts';

/** A ring inside a cage's outline, and outside most of a digit. */
const PLACES = range(16).map((at) => {
  const [along, edge] = [0.2 + 0.15 * (at >> 2), 0.2];
  return [
    [along, edge],
    [1 - edge, along],
    [1 - along, 1 - edge],
    [edge, 1 - along],
  ][at % 4];
});

/** No step smaller than this is a change of tint. */
const FAINTEST_STEP = 0.02;
const MOST_ODDS = 5;

/** For each side, the change in red, green and blue from its first cell to its second, as logarithms. */
export function tintSteps(picture: Picture, mesh: Mesh): Colour[] {
  const papers = cellsOf(mesh).map((cell) => {
    const [column, row] = placeOfCell(mesh, cell);
    const pixels = PLACES.map(([across, down]) => {
      const { x, y } = pointAt(mesh, column + across, row + down);
      return colourAt(picture, x, y);
    });
    return range(3).map((part) => Math.log(40 + median(pixels.map((pixel) => pixel[part]))));
  });
  return sidesOf(sizeOf(mesh)).map(([first, second]) =>
    range(3).map((part) => papers[second][part] - papers[first][part]),
  );
}

/** The size of a step, less this share of the part that a shadow could have made. */
function strengthOf(step: Colour, shadowShare: number): number {
  const shadow = shadowShare * mean(step);
  return colourGap(step, [shadow, shadow, shadow]);
}

/** For each side, the log odds that its two cells are tinted differently. */
export function tintOdds(steps: readonly Colour[]): number[] {
  // A shadow changes red, green and blue alike. So do grey tints, which must not be overlooked.
  const hues = steps.map((step) => strengthOf(step, 1));
  const shadowShare = quantile(hues, 0.7) > 2 * FAINTEST_STEP ? 0.92 : 0.6;
  const strengths = steps.map((step) => strengthOf(step, shadowShare));
  const enough = Math.max(FAINTEST_STEP, 4 * quantile(strengths, 0.2));
  return strengths.map((strength) => clamped(6 * Math.log(strength / enough + 0.01), MOST_ODDS));
}
