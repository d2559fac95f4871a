import { sizeOf, type Mesh } from '../mesh.ts';
import type { Pyramid } from '../picture.ts';
import { clamped, mean, quantile } from '../statistics.ts';
import { frameOf, profiler, sidesOf } from './sides.ts';

/** In steps of a profile: how far the line's darkest may be from its place, and paper from that. */
const SLACK = 2;
const REACH = 10;
/** Two stretches of each side. A stroke of the pen seldom lies along both. */
const STRETCHES = [
  [-0.25, -0.15, -0.05],
  [0.08, 0.18, 0.28],
];
/** As a logarithm: heavy lines with less than this over the others are hardly told from them. */
const PLAINLY_HEAVIER = 0.35;
const MOST_ODDS = 7;

/** The ink on one side of a line's darkest step, as far as the paper or the gap before a dash. */
function inkBeside(levels: Float32Array, darkest: number, way: number): number {
  const flank = way > 0 ? levels.slice(darkest) : levels.slice(0, darkest + 1).reverse();
  const halfway = (flank[0] + Math.max(...flank)) / 2;
  let end = 0;
  while (end < flank.length - 1 && (flank[end] < halfway || flank[end + 1] > flank[end] + 1)) end++;
  let ink = 0;
  for (let at = 0; at < end; at++) ink += (flank[end] - flank[at]) * (at === 0 ? 0.5 : 1);
  return Math.max(0, ink) / (flank[end] + 10);
}

/** Blur spreads a line's ink but keeps its amount, so that is what is compared. */
function inkOfLine(levels: Float32Array): number {
  const middle = levels.subarray(REACH - SLACK, REACH + SLACK + 1);
  const darkest = REACH - SLACK + middle.indexOf(Math.min(...middle));
  return inkBeside(levels, darkest, -1) + inkBeside(levels, darkest, 1);
}

/** For each side, the log odds that it is one of the heavy lines. The planes show dark on light. */
export function heavyLineOdds(pyramid: Pyramid, mesh: Mesh): number[] {
  const profileOf = profiler(pyramid, mesh);
  const weights = sidesOf(sizeOf(mesh)).map((side) => {
    const frame = frameOf(mesh, side);
    const inks = STRETCHES.map((places) => inkOfLine(profileOf(frame, REACH, places)));
    return Math.log(Math.min(...inks) + 0.3);
  });
  let [thin, heavy] = [0.2, 0.9].map((share) => quantile(weights, share));
  if (heavy - thin < 0.01) return weights.map(() => 0);
  for (let round = 0; round < 4; round++) {
    const between = (thin + heavy) / 2;
    thin = mean(weights.filter((weight) => weight < between));
    heavy = mean(weights.filter((weight) => weight >= between));
  }
  const halfGap = Math.max(heavy - thin, PLAINLY_HEAVIER) / 2;
  return weights.map((weight) => clamped((6 * (weight - (thin + heavy) / 2)) / halfGap, MOST_ODDS));
}
