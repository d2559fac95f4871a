import type { PlayedGame, Review } from '../../../../src-shared/history/review.ts';
import { marksOf } from '../../../../src-shared/logic/marks.ts';
import type { Deduction } from '../../../../src-shared/puzzle/hint.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { clockText } from '../../../../src-shared/text/wording.ts';
import { needsCandidates } from '../../../assist/candidate-cells.ts';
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
  const { board, wrong, hinted } = frames[frame];
  return board.map(({ digit, given, corner, centre, colour }, cell) => ({
    digit,
    corner,
    centre,
    colour,
    style: given ? 'given' : 'pen',
    wrong: wrong.includes(cell),
    ...(hinted.includes(cell) && { badge: t('review.cell.hint'), remark: t('review.cell.hint') }),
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
    caption: t('review.caption.move', { time: clockText(review.frames[frame].atMs) }),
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
      remark:
        view.remark ??
        (msByCell[cell] > 0
          ? t('review.cell.took', { time: clockText(msByCell[cell]) })
          : undefined),
    })),
    caption: t('review.caption.time'),
  };
}

/** A step is drawn over the candidates that it reasons from, not over the player's notes. */
export function stepScene(review: Review, frame: number, { step, candidates }: Deduction): Scene {
  return {
    cells: cellsAt(review, frame).map(({ digit, wrong, style }, cell) => ({
      digit: wrong ? 0 : digit,
      style,
      candidates: needsCandidates(step) ? candidates[cell] : undefined,
    })),
    marks: marksOf(review.layout, step),
    caption: t('review.caption.step', { time: clockText(review.frames[frame].atMs) }),
  };
}
