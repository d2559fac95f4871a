// Finds whether a grid is a Killer, which way up its sums are, and all that it prints about cages.
import { sumRange } from '../../puzzle/cages.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { cellSizeOf, cellsOf, sizeOf, turned, type Mesh } from '../mesh.ts';
import type { Picture, Pyramid } from '../picture.ts';
import type { Networks } from '../prediction.ts';
import { clamped, mean, placeOfMost, range } from '../statistics.ts';
import { outlinesIn, seemsOutlined, type Outlines } from './outlines.ts';
import { cellsByGroup, groupsWithin, sidesOf, type Groups } from './sides.ts';
import { glanceAtCorners, readCorners, type Corner } from './sums.ts';
import { tintOdds, tintSteps } from './tints.ts';

export interface KillerPrint {
  readonly size: number;
  /** For each side, the log odds that it parts two cages. */
  readonly walls: readonly number[];
  /** Absent where tints alone show the cages. */
  readonly outlines?: Outlines;
  readonly corners: readonly Corner[];
}

type Walls = Pick<KillerPrint, 'walls' | 'outlines'>;

export interface FoundKiller {
  /** Turned so that the sums stand upright. */
  readonly mesh: Mesh;
  readonly print: KillerPrint;
}

const MOST_ODDS = 8;
const SAMPLED_CAGES = 8;
const FEWEST_CAGES = 3;
/** The share of the cages in which a sum must be legible, and within their reach. */
const WITH_SUMS = 0.6;
/** In pixels. No sum is legible in a smaller cell, and a printer's screen of dots has such cells. */
const SMALLEST_CELL = 22;
const PLAINLY_UPRIGHT = 3.5;

const wallsOf = (outlines: Outlines): number[] =>
  outlines.map((odds) => clamped(Math.max(...odds), MOST_ODDS));

const cagesAmong = (size: number, groups: Groups): Cell[][] =>
  cellsByGroup(groups).filter((cells) => cells.length <= size);

/** Not separate tiles, as some apps draw their cells, and not a few shaded cells either. */
function couldBeCages(size: number, groups: Groups, leastCover: number): boolean {
  const cages = cagesAmong(size, groups);
  const larger = cages.filter((cells) => cells.length > 1).length;
  const covers = cages.flat().length >= leastCover * size ** 2;
  return covers && larger >= Math.max(FEWEST_CAGES, 0.3 * cages.length);
}

/** As the cells are numbered when the mesh is `turned` once. */
const turnedGroups = (size: number, groups: Groups): Groups =>
  groups.map((_, cell) => groups[(cell % size) * size + size - 1 - Math.floor(cell / size)]);

/** How often to turn the mesh for sums to stand in the cages' first cells, if they ever do. */
function turnsBySums(
  pyramid: Pyramid,
  mesh: Mesh,
  found: Groups,
  networks: Networks,
): number | undefined {
  const size = sizeOf(mesh);
  const votes: number[] = [];
  let groups = found;
  for (const turns of range(4)) {
    const firsts = cagesAmong(size, groups).map(([first]) => first);
    const step = Math.max(1, Math.floor(firsts.length / SAMPLED_CAGES));
    const some = firsts.filter((_, at) => at % step === 0).slice(0, SAMPLED_CAGES);
    const looks = glanceAtCorners(pyramid, turned(mesh, turns), some, networks);
    votes.push(mean(looks.map(({ odds }) => clamped(odds, 5))));
    if (votes[turns] > PLAINLY_UPRIGHT) break;
    groups = turnedGroups(size, groups);
  }
  return Math.max(...votes) > -1 ? placeOfMost(votes) : undefined;
}

/** Whether an outline runs round the inside of these cells, rather than round their neighbours. */
export function outlineOddsOf(
  { size, outlines = [] }: KillerPrint,
  cells: readonly Cell[],
): number {
  const odds = sidesOf(size).flatMap((side, at) => {
    const [first, second] = side.map((cell) => cells.includes(cell));
    return first === second ? [] : [clamped(outlines[at]?.[first ? 0 : 1] ?? 1, MOST_ODDS)];
  });
  return odds.length > 0 ? mean(odds) : -MOST_ODDS;
}

function hasSums(print: KillerPrint): boolean {
  const { size, walls, outlines, corners } = print;
  const cages = cagesAmong(size, groupsWithin(size, walls)).filter(
    (cells) => outlineOddsOf(print, cells) > 0,
  );
  const sums = cages.flatMap((cells) => {
    const corner = cells.map((cell) => corners[cell]).find(({ odds }) => odds > 0);
    if (!corner) return [];
    const [total, { least, most }] = [placeOfMost(corner.chances), sumRange(size, cells.length)];
    return corner.chances[total] > 0.5 && total >= least && total <= most ? [total] : [];
  });
  // Notes in the corners of shaded cells are digits, never sums larger than any digit.
  const areNotes = !outlines && sums.filter((total) => total > size).length < 0.2 * sums.length;
  return !areNotes && sums.length >= Math.max(FEWEST_CAGES, WITH_SUMS * cages.length);
}

/** Undefined for any grid that is no Killer. The planes show dark on light. */
export function findKiller(
  picture: Picture,
  pyramid: Pyramid,
  found: Mesh,
  networks: Networks,
): FoundKiller | undefined {
  if (cellSizeOf(found) < SMALLEST_CELL) return undefined;
  const size = sizeOf(found);
  const byOutlines = (mesh: Mesh): Walls => {
    const outlines = outlinesIn(pyramid, mesh, networks);
    return { outlines, walls: wallsOf(outlines) };
  };
  const byTints = (mesh: Mesh): Walls => ({ walls: tintOdds(tintSteps(picture, mesh)) });
  const ways = seemsOutlined(pyramid, found, networks) ? [byOutlines, byTints] : [byTints];
  for (const way of ways) {
    const seen = way(found);
    const groups = groupsWithin(size, seen.walls);
    if (!couldBeCages(size, groups, way === byTints ? 0.75 : 0)) continue;
    const turns = turnsBySums(pyramid, found, groups, networks);
    if (turns === undefined) continue;
    const mesh = turned(found, turns);
    const corners = readCorners(pyramid, mesh, cellsOf(mesh), networks);
    const print = { size, corners, ...(turns === 0 ? seen : way(mesh)) };
    if (hasSums(print)) return { mesh, print };
  }
  return undefined;
}
