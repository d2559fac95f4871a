// Tells boxes from a jigsaw's regions, by which lines are heavy or where the tint changes.
import { symbolOf } from '../../puzzle/cells.ts';
import { boxShapeOf } from '../../puzzle/layout.ts';
import { createRandom } from '../../random.ts';
import { range } from '../statistics.ts';
import { byCost, wallDoubts, type Proposal } from './proposal.ts';
import {
  cellsByGroup,
  costOfWalls,
  groupsWithin,
  joinedAcross,
  sidesOf,
  type Groups,
} from './sides.ts';

export interface Regions {
  readonly proposals: readonly Proposal[];
  /** Whether the picture shows them. If not, the usual boxes are supposed. */
  readonly areShown: boolean;
}

const TRIES = 60;
const JITTER = 5;
/** Groups are shown if they cost less than this share of the sides' odds. */
const SHOWN = 0.04;
const BOXES_SHOWN = 0.12;
/** How much better than boxes a jigsaw must fit. */
const JIGSAW_COST = 8;
const MOST_PROPOSALS = 4;
/** Walls are plain to see where the mean of their odds, either way, comes to this. */
const PLAIN = 4.5;

const boxesOf = (size: number, height: number): Groups =>
  range(size * size).map(
    (cell) =>
      Math.floor(cell / size / height) * height + Math.floor(((cell % size) * height) / size),
  );

const mapOf = (groups: Groups): string => groups.map((group) => symbolOf(group + 1)).join('');

const weightOf = (walls: readonly number[]): number =>
  walls.reduce((total, odds) => total + Math.abs(odds), 0);

/**
 * Ways to make connected regions of equal size. Cells are joined across the least likely walls
 * first, until a region is full; the order is shaken up in case a wall was misjudged.
 */
function jigsawsWithin(size: number, walls: readonly number[]): Groups[] {
  const random = createRandom(size);
  const found = new Map<string, Groups>();
  for (const attempt of range(TRIES)) {
    const jitter = (JITTER * attempt) / TRIES;
    const order = sidesOf(size)
      .map((side, at) => ({ side, cost: walls[at] + jitter * (random.below(201) / 100 - 1) }))
      .sort(byCost)
      .map(({ side }) => side);
    const groups = joinedAcross(size, order, size);
    if (Math.max(...groups) !== size - 1) continue;
    found.set(mapOf(groups), groups);
    if (costOfWalls(size, walls, groups) === 0) break;
  }
  return [...found.values()];
}

function jigsawProposals(size: number, walls: readonly number[], boxCost: number): Proposal[] {
  const wallCount = walls.filter((odds) => odds > 0).length;
  if (boxCost <= JIGSAW_COST || wallCount < size * Math.sqrt(size)) return [];
  const most = Math.min(SHOWN * weightOf(walls), boxCost - JIGSAW_COST);
  return jigsawsWithin(size, walls)
    .map((groups) => ({
      rules: { regions: mapOf(groups) },
      cost: costOfWalls(size, walls, groups),
      doubts: wallDoubts('region', size, walls, groups),
    }))
    .filter(({ cost }) => cost < most)
    .sort(byCost)
    .slice(0, MOST_PROPOSALS);
}

/** Heavy lines that close in most regions but not all: the rest are left for the user to draw. */
function unfinishedJigsaw(size: number, walls: readonly number[]): Proposal[] {
  const groups = groupsWithin(size, walls);
  const whole = cellsByGroup(groups).filter((cells) => cells.length === size);
  const isPlain = weightOf(walls) > PLAIN * walls.length;
  if (!isPlain || whole.length < size / 3 || whole.length === size) return [];
  const regions = mapOf(groups.map((_, cell) => whole.findIndex((cells) => cells.includes(cell))));
  return [{ rules: { regions }, cost: 0, doubts: wallDoubts('region', size, walls, groups) }];
}

/** From each side's log odds of being a heavy line, and of parting two tints. */
export function regionsOf(
  size: number,
  heavy: readonly number[],
  tinted: readonly number[],
): Regions {
  const { height, width } = boxShapeOf(size);
  const shapes = height === 1 ? [] : [...new Set([height, width])];
  const boxCosts = (walls: readonly number[]): number[] =>
    shapes.map((high) => costOfWalls(size, walls, boxesOf(size, high)));
  const showsBoxes = (walls: readonly number[]): boolean =>
    Math.min(...boxCosts(walls)) < BOXES_SHOWN * weightOf(walls);
  const boxWalls = [heavy, tinted].find(showsBoxes);
  const boxes = boxCosts(boxWalls ?? heavy.map(() => 0))
    .map((cost, isTall) => ({
      rules: isTall ? { regions: mapOf(boxesOf(size, width)) } : {},
      cost,
      doubts: [],
    }))
    .sort(byCost);

  const both = heavy.map((odds, at) => (odds + tinted[at]) / 1.5);
  // Where heavy lines show boxes, tints are a Killer's cages or an app's highlights.
  const plainestFirst = [both, heavy].sort((a, b) => weightOf(b) - weightOf(a));
  for (const walls of boxWalls === heavy ? [heavy] : [...plainestFirst, tinted]) {
    const jigsaws = jigsawProposals(size, walls, Math.min(...boxCosts(walls)));
    if (jigsaws.length === 0) continue;
    // Clues that make a proper puzzle only with boxes outweigh any picture.
    const cost = jigsaws[jigsaws.length - 1].cost + JIGSAW_COST;
    return { proposals: [...jigsaws, ...boxes.map((box) => ({ ...box, cost }))], areShown: true };
  }
  const unfinished = boxWalls ? [] : unfinishedJigsaw(size, heavy);
  const unread = { rules: { regions: '.'.repeat(size ** 2) }, cost: 0, doubts: [] };
  return {
    proposals: [...unfinished, ...(boxes.length > 0 ? boxes : [unread])],
    areShown: boxWalls !== undefined || unfinished.length > 0,
  };
}
