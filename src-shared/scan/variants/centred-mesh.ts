// The grid finder may settle on a cage's dashes, or on one edge of a heavy line. Walls and sums are
// measured in hundredths of a cell, so they need the lines' true middles.
import {
  between,
  distance,
  frameAt,
  minus,
  moved,
  type Crossing,
  type Frame,
} from '../geometry.ts';
import { cellSizeOf, crossingsOf, sizeOf, turned, type Mesh } from '../mesh.ts';
import type { Pyramid } from '../picture.ts';
import { clamped, mean, quantile, range } from '../statistics.ts';
import { PROFILE_STEPS, profiler, type Profiler } from './sides.ts';

/** In steps of a profile: how far a line may be from its place, and its dashes from it. */
const SLACK = 8;
const SPREAD = 9;
const REACH = SLACK + SPREAD + 1;
const WIDEST_LINE = 7;
/** Along the far part of a side, clear of a sum in the cell's corner. */
const PLACES = [0.52, 0.6, 0.68, 0.77];
/** Near a crossing, where a bent line has not strayed far, and there are fewer digits. */
const ARMS = [
  [-0.4, -0.33, -0.26, -0.19],
  [0.2, 0.33, 0.46, 0.55],
];
/** In cells. A crossing this far from where its neighbours expect it may have been misled. */
const STRAY = 0.05;
const BORDER_REACH = 10;
const BORDER_CONTRAST = 0.25;
/** In cells. */
const HALF_BORDER = 0.03;

/** The profile's narrow dark lines, free of any tint or shadow beside them. */
function linesIn(levels: Float32Array): Float32Array {
  const ink = new Float32Array(levels.length);
  for (let at = 0; at < levels.length; at++) {
    let [before, after] = [levels[at], levels[at]];
    for (let away = 1; away <= WIDEST_LINE; away++) {
      if (levels[at - away] > before) before = levels[at - away];
      if (levels[at + away] > after) after = levels[at + away];
    }
    ink[at] = Math.min(before, after) - levels[at];
  }
  return ink;
}

/** The ink that is alike on both sides of a place, which may lie halfway between two steps. */
function inkAround(ink: Float32Array, middle: number): number {
  let total = 0;
  for (let away = middle % 1; away <= SPREAD; away++) {
    total += Math.min(ink[middle - away], ink[middle + away]) * (away === 0 ? 0.5 : 1);
  }
  return total;
}

/** The offset of the line through a crossing, in cells. A digit's stroke shows in one arm only. */
function middleOf(profileOf: Profiler, frame: Frame): number {
  const [one, other] = ARMS.map((places) => linesIn(profileOf(frame, REACH, places)));
  let [best, bestScore] = [0, 0];
  for (let offset = -SLACK; offset <= SLACK; offset += 0.5) {
    const [a, b] = [inkAround(one, REACH + offset), inkAround(other, REACH + offset)];
    const inBoth = (2 * a * b) / (a + b + 1);
    const score = (inBoth + 0.01 * (a + b)) * (1 - 0.5 * (offset / SLACK) ** 2);
    if (score > bestScore) [best, bestScore] = [offset, score];
  }
  return best / PROFILE_STEPS;
}

/** How far below the profile's middle a border's inner edge lies, in cells, if one shows. */
function edgeOfBorder(levels: Float32Array): number | undefined {
  const paper = Math.max(...levels.subarray(BORDER_REACH));
  const ink = Math.min(...levels.subarray(0, BORDER_REACH + SLACK));
  if (paper - ink < BORDER_CONTRAST * paper) return undefined;
  let at = levels.indexOf(ink);
  while (at < levels.length && levels[at] < (paper + ink) / 2) at++;
  return at < levels.length ? (at - 0.5 - BORDER_REACH) / PROFILE_STEPS : undefined;
}

/** A border may run into a dark ground, so only its inner edge tells where it is. */
function withTopOnBorder(profileOf: Profiler, mesh: Mesh): Mesh {
  const size = sizeOf(mesh);
  const offsets = range(size).map((column) => {
    const [origin, next] = [mesh[column], mesh[column + 1]];
    const frame = {
      origin,
      across: minus(next, origin),
      down: minus(mesh[column + size + 1], origin),
    };
    return edgeOfBorder(profileOf(frame, BORDER_REACH, PLACES));
  });
  return mesh.map((point, at) => {
    if (at > size) return point;
    const near = offsets.slice(Math.max(0, at - 2), at + 2).flatMap((offset) => offset ?? []);
    if (near.length < 2) return point;
    const offset = mean([0.49, 0.51].map((share) => quantile(near, share)));
    return between(point, mesh[at + size + 1], clamped(offset - HALF_BORDER, 0.12));
  });
}

export function centredMesh(pyramid: Pyramid, mesh: Mesh): Mesh {
  const [size, stray] = [sizeOf(mesh), STRAY * cellSizeOf(mesh)];
  const profileOf = profiler(pyramid, mesh);
  const frameAmong = (known: readonly Crossing[], { column, row }: Crossing): Frame =>
    frameAt(
      known.filter((other) => other.column !== column || other.row !== row),
      column,
      row,
    );
  const centred = (crossing: Crossing, { origin, across, down }: Frame): Crossing => {
    const lower = middleOf(profileOf, { origin, across, down });
    const further = middleOf(profileOf, { origin, across: down, down: across });
    return { ...crossing, ...moved(moved(origin, down, lower), across, further) };
  };
  const withoutStrays = (known: readonly Crossing[]): Crossing[] =>
    known.map((crossing) => {
      const expected = frameAmong(known, crossing);
      return distance(expected.origin, crossing) < stray ? crossing : centred(crossing, expected);
    });

  const all = crossingsOf(mesh);
  const found = all.filter(({ column, row }) => column % size && row % size);
  const once = found.map((at) => centred(at, { ...frameAt(all, at.column, at.row), origin: at }));
  const inner = withoutStrays(withoutStrays(once));
  // A border has dashes on one side only. Where dashes misled the finder, the lines within place it.
  const wasMisled = mean(inner.map((at, nth) => Number(distance(at, found[nth]) > stray))) > 0.15;
  const placed = all.map((crossing) => {
    const { column, row } = crossing;
    if (column % size && row % size) return inner[(row - 1) * (size - 1) + column - 1];
    const { origin } = frameAt(inner, column, row);
    return wasMisled || distance(origin, crossing) > 5 * stray ? origin : crossing;
  });
  return range(4).reduce<Mesh>((turn) => turned(withTopOnBorder(profileOf, turn), 1), placed);
}
