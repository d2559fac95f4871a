// Tells clues from answers. The network judges each digit's shape alone; the grid as a whole adds
// that all its clues are in one ink, and that handwriting seldom comes singly.
import type { Ink } from './ink.ts';
import type { Sighting } from './sighting.ts';
import { mean, median, placeOfMost } from './statistics.ts';

/** No proper puzzle has fewer. */
const FEWEST_CLUES = 17;
const SURE_ODDS = 2;
/** Inks this far apart in hue are not the same ink, whatever the digits' shapes say. */
const OTHER_HUE = 0.35;

const clamped = (value: number, most: number): number => Math.max(-most, Math.min(most, value));

/** Hue does not fade with a thin stroke, as colour does. */
const featuresOf = ({ red, blue, strength }: Ink): number[] => [
  red / (strength + 0.1),
  blue / (strength + 0.1),
  Math.log(strength + 0.02) / 3,
];

const hueOf = (ink: Ink): number => Math.hypot(...featuresOf(ink).slice(0, 2));

const typicalOf = (inks: readonly Ink[]): number[] =>
  [0, 1, 2].map((part) => median(inks.map((ink) => featuresOf(ink)[part])));

const gapBetween = (ink: Ink, typical: readonly number[]): number =>
  Math.hypot(...featuresOf(ink).map((feature, part) => feature - typical[part]));

/** How unlike a group of inks another is, as a negative log likelihood with heavy tails. */
function strangeness(inks: readonly Ink[]): (ink: Ink) => number {
  const typical = typicalOf(inks);
  const spread = 0.04 + median(inks.map((ink) => gapBetween(ink, typical)));
  return (ink) =>
    3 * Math.log(spread) + 3 * Math.log1p((gapBetween(ink, typical) / spread) ** 2 / 3);
}

const isFilled = ({ chances }: Sighting): boolean => placeOfMost(chances) !== 0;

/** For each cell, the log odds that its digit is handwritten. */
export function handwritingOdds(sightings: readonly Sighting[]): number[] {
  const filled = sightings.filter(isFilled);
  const printed = filled
    .filter(({ handwritten }) => handwritten < -SURE_ODDS)
    .map(({ ink }) => ink);
  const written = filled.filter(({ handwritten }) => handwritten > SURE_ODDS).map(({ ink }) => ink);
  if (printed.length < 5) return sightings.map(({ handwritten }) => handwritten);

  const unlikePrint = strangeness(printed);
  // With too little handwriting to learn its ink from, any ink is as likely as another.
  const unlikeWriting = written.length >= 5 ? strangeness(written) : () => -2;
  const share = mean(filled.map(({ handwritten }) => Number(handwritten > 0)));
  const prior = Math.min(0, Math.log(3 * share + 0.05));
  return sightings.map(
    ({ handwritten, ink }) =>
      handwritten + prior + clamped(unlikePrint(ink) - unlikeWriting(ink), 4),
  );
}

/** An app sets the player's digits in type too, but in a colour: those count as handwritten. */
export function withTypedAnswers(
  sightings: readonly Sighting[],
  odds: readonly number[],
): number[] {
  const plainest = sightings
    .filter((sighting, cell) => isFilled(sighting) && odds[cell] < 0)
    .map(({ ink }) => ink)
    .sort((a, b) => hueOf(a) - hueOf(b));
  if (plainest.length <= FEWEST_CLUES) return [...odds];
  const [red, blue] = typicalOf(plainest.slice(0, FEWEST_CLUES));
  return sightings.map(({ ink }, cell) => {
    const features = featuresOf(ink);
    const isOther = Math.hypot(features[0] - red, features[1] - blue) > OTHER_HUE;
    return isOther ? Math.max(odds[cell], 2 * SURE_ODDS) : odds[cell];
  });
}
