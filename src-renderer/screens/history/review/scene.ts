import {
  rightDigitsIn,
  type PlayedGame,
  type Review,
} from '../../../../src-shared/history/review.ts';
import { marksOf } from '../../../../src-shared/logic/marks.ts';
import { candidatesOf } from '../../../../src-shared/puzzle/candidates.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import type { Step } from '../../../../src-shared/puzzle/step.ts';
import { clockText } from '../../../../src-shared/text/wording.ts';
import type { CellView } from '../../../board/cell-view.ts';

/** What the review's board shows. */
export interface Scene {
  readonly cells: readonly CellView[];
  readonly marks?: Marks;
  readonly caption: string;
}

/** So that a game with no long wait is not shaded as if it had some. */
const LEAST_FULL_HEAT_MS = 20_000;

function cellsAt({ frames }: Review, frame: number): CellView[] {
  const { board, wrong } = frames[frame];
  return board.map(({ digit, given, corner, centre, colour }, cell) => ({
    digit,
    corner,
    centre,
    colour,
    style: given ? 'given' : 'pen',
    wrong: wrong.includes(cell),
  }));
}

/** The board as the player had it, with the cells of the latest move picked out. */
export function moveScene(game: PlayedGame, review: Review, frame: number): Scene {
  const changes = game.moves[frame - 1]?.changes ?? [];
  const placed = changes.filter(({ before, after }) => before.digit !== after.digit);
  const cells = (placed.length > 0 ? placed : changes).map(({ cell }) => ({
    cell,
    tone: 'focus' as const,
  }));
  return {
    cells: cellsAt(review, frame),
    marks: { cells: cells.length <= review.layout.size ? cells : [] },
    caption: `Your board at ${clockText(review.frames[frame].atMs)}`,
  };
}

export function timeScene(review: Review): Scene {
  const { frames, msByCell } = review;
  const longest = Math.max(LEAST_FULL_HEAT_MS, ...msByCell);
  return {
    cells: cellsAt(review, frames.length - 1).map((view, cell) => ({
      ...view,
      colour: 0,
      heat: msByCell[cell] / longest,
      remark: msByCell[cell] > 0 ? `took ${clockText(msByCell[cell])}` : undefined,
    })),
    caption: 'The stronger a cell’s shading, the longer it took to find',
  };
}

/** A step that removes candidates is drawn over the true ones, not over the player's notes. */
export function stepScene(review: Review, frame: number, step: Step): Scene {
  const grid = rightDigitsIn(review.frames[frame]);
  const candidates = step.eliminations.length > 0 ? candidatesOf(review.layout, grid) : undefined;
  return {
    cells: cellsAt(review, frame).map(({ style }, cell) => ({
      digit: grid[cell],
      style,
      candidates: candidates?.[cell],
    })),
    marks: marksOf(review.layout, step),
    caption: `Your right digits at ${clockText(review.frames[frame].atMs)}, and the easiest move`,
  };
}
