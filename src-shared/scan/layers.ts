// Tells clues from answers. The network judges each digit's shape alone; the grid as a whole adds
// that all its clues are in one font and ink, and that handwriting seldom comes singly.
import type { Ink } from './ink.ts';
import type { CellObservation } from './observation.ts';
import { mean, median, placeOfMost } from './statistics.ts';

/** No proper puzzle has fewer. */
const FEWEST_CLUES = 17;
const SURE_ODDS = 2;
/** Inks this far apart in colour are not the same ink, whatever the digits' shapes say. */
const OTHER_COLOUR = 0.27;

/** Halfway, as a logarithm, between how well print matches print and how well a hand does. */
const FONT_LEEWAY = 1.2;

const clamped = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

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
  const byFont = oddsByFont(printed);
  return observations.map((observation) => {
    const byInk = clamped(unlikePrint(observation.ink) - unlikeWriting(observation.ink), 4);
    return observation.handwritten + prior + byInk + byFont(observation);
  });
}

/** An app sets the player's digits in type too, but in a colour: those count as handwritten. */
export function withTypedAnswers(
  observations: readonly CellObservation[],
  odds: readonly number[],
): number[] {
  const plainest = observations
    .filter((observation, cell) => isFilled(observation) && odds[cell] < 0)
    .map(({ ink }) => ink)
    .sort((a, b) => Math.hypot(a.red, a.blue) - Math.hypot(b.red, b.blue));
  if (plainest.length <= FEWEST_CLUES) return [...odds];
  const red = median(plainest.slice(0, FEWEST_CLUES).map((ink) => ink.red));
  const blue = median(plainest.slice(0, FEWEST_CLUES).map((ink) => ink.blue));
  return observations.map(({ ink }, cell) => {
    // Red print varies in depth from digit to digit, so a colourful clue is allowed more leeway.
    const leeway = OTHER_COLOUR + Math.hypot(red, blue) / 2;
    const isOther = Math.hypot(ink.red - red, ink.blue - blue) > leeway;
    return isOther ? Math.max(odds[cell], 2 * SURE_ODDS) : odds[cell];
  });
}
