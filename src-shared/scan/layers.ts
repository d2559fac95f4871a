// Tells clues from answers. The network judges each digit's shape alone; the grid as a whole adds
// that all its clues are in one font and ink, and that handwriting seldom comes singly.
import type { Cell } from '../puzzle/cells.ts';
import type { Ink } from './ink.ts';
import type { CellObservation } from './observation.ts';
import { clamped, mean, median, placeOfMost, range } from './statistics.ts';

const SURE_ODDS = 2;
/** The most that a twin adds to the log odds. */
const BY_SYMMETRY = 7;
/** With clues in more than this share of the cells, most have a twin by chance. */
const MOST_SYMMETRIC_SHARE = 0.56;

/** Halfway, as a logarithm, between how well print matches print and how well a hand does. */
const FONT_LEEWAY = 1.2;

/** Hue does not fade with a thin stroke, as colour does. */
const featuresOf = ({ red, blue, strength }: Ink): number[] => [
  red / (strength + 0.1),
  blue / (strength + 0.1),
  Math.log(strength + 0.02) / 3,
];

const typicalOf = (inks: readonly Ink[]): number[] =>
  [0, 1, 2].map((part) => median(inks.map((ink) => featuresOf(ink)[part])));

const gapBetween = (ink: Ink, typical: readonly number[]): number =>
  Math.hypot(...featuresOf(ink).map((feature, part) => feature - typical[part]));

/** How unlike a group of inks another is, as a negative log likelihood with heavy tails. */
function inkDistanceFrom(inks: readonly Ink[]): (ink: Ink) => number {
  const typical = typicalOf(inks);
  const spread = 0.04 + median(inks.map((ink) => gapBetween(ink, typical)));
  return (ink) =>
    3 * Math.log(spread) + 3 * Math.log1p((gapBetween(ink, typical) / spread) ** 2 / 3);
}

export const opposite = (page: readonly CellObservation[], cell: Cell): Cell =>
  page.length - 1 - cell;

const isFilled = ({ chances }: CellObservation): boolean => placeOfMost(chances) !== 0;

/** How far a digit's shape is from the nearest printed copy of that digit, as a logarithm. */
function gapToPrint(
  observation: CellObservation,
  printed: readonly CellObservation[],
): number | undefined {
  const { shape, chances } = observation;
  const likenesses = printed.flatMap((other) =>
    shape &&
    other.shape &&
    other !== observation &&
    placeOfMost(other.chances) === placeOfMost(chances)
      ? [other.shape.reduce((total, value, at) => total + value * shape[at], 0)]
      : [],
  );
  return likenesses.length > 0 ? Math.log(1.01 - Math.max(...likenesses)) : undefined;
}

/** Print repeats each shape exactly, and a hand never matches it. Gives log odds of handwriting. */
function oddsByFont(printed: readonly CellObservation[]): (observation: CellObservation) => number {
  const gaps = printed.flatMap((observation) => gapToPrint(observation, printed) ?? []);
  const usual = median(gaps);
  return (observation) => {
    const gap = gapToPrint(observation, printed);
    return gap === undefined || gaps.length < 6 ? 0 : clamped(4 * (gap - usual - FONT_LEEWAY), 5);
  };
}

/** Most publishers give each clue a twin across the middle. Where this one plainly does, that counts. */
function withSymmetry(observations: readonly CellObservation[], odds: readonly number[]): number[] {
  const clues = range(odds.length).filter((cell) => isFilled(observations[cell]) && odds[cell] < 0);
  const twinned = clues.filter((cell) => clues.includes(opposite(observations, cell)));
  const isCrowded = clues.length > MOST_SYMMETRIC_SHARE * odds.length;
  if (isCrowded || twinned.length < 0.8 * clues.length) return [...odds];
  return odds.map((own, cell) => {
    const twin = opposite(observations, cell);
    if (twin === cell) return own;
    return own + (isFilled(observations[twin]) ? clamped(odds[twin], BY_SYMMETRY) : BY_SYMMETRY);
  });
}

/** For each cell, the log odds that its digit is handwritten. */
export function handwritingOdds(observations: readonly CellObservation[]): number[] {
  const filled = observations.filter(isFilled);
  const printed = filled.filter(({ handwritten }) => handwritten < -SURE_ODDS);
  const written = filled.filter(({ handwritten }) => handwritten > SURE_ODDS);
  if (printed.length < 5) return observations.map(({ handwritten }) => handwritten);

  const unlikePrint = inkDistanceFrom(printed.map(({ ink }) => ink));
  // With too little handwriting to learn its ink from, any ink is as likely as another.
  const unlikeWriting =
    written.length >= 5 ? inkDistanceFrom(written.map(({ ink }) => ink)) : () => -2;
  const share = mean(filled.map(({ handwritten }) => Number(handwritten > 0)));
  const prior = Math.min(0, Math.log(3 * share + 0.05));
  // A neat hand's copies of one digit must not pass for the font.
  const plainest = printed.filter(({ handwritten }) => handwritten < -2 * SURE_ODDS);
  const byFont = oddsByFont(plainest.length > 0.7 * printed.length ? plainest : printed);
  const odds = observations.map((observation) => {
    const byInk = clamped(unlikePrint(observation.ink) - unlikeWriting(observation.ink), 4);
    return observation.handwritten + prior + byInk + byFont(observation);
  });
  return withSymmetry(observations, odds);
}
