import type { Photo } from '../../../../src-shared/ipc/paper.ts';
import { filledCount, gridOf } from '../../../../src-shared/puzzle/grid.ts';
import type { PhotoReview, ReviewedGrid, ScannedGrid } from '../../../../src-shared/scan/scan.ts';

/** The whole picture that a kept photo was cut from, for reading it again. */
export interface PhotoSource {
  readonly image: Uint8Array;
  readonly review: PhotoReview;
  readonly grid: ReviewedGrid;
}

/** Pictures are large, so only the latest is held, and none is stored. */
const sources = new Map<Photo, PhotoSource>();

export const sourceOf = (photo: Photo | undefined): PhotoSource | undefined =>
  photo && sources.get(photo);

export function holdSource(photo: Photo, source: PhotoSource): void {
  for (const [other, { image }] of sources) if (image !== source.image) sources.delete(other);
  sources.set(photo, source);
}

/** A few cells of small print may have been missed, or taken for handwriting. */
const SOLUTION_SHARE = 0.8;

export const isPrintedSolution = ({ puzzle }: ScannedGrid): boolean =>
  filledCount(gridOf(puzzle)) > SOLUTION_SHARE * puzzle.length;

/** A paper prints a solution beside its puzzle, and nobody wants to see it by accident. */
export function puzzlesIn({ grids }: PhotoReview): readonly ReviewedGrid[] {
  const puzzles = grids.filter((grid) => !isPrintedSolution(grid));
  return puzzles.length > 0 ? puzzles : grids;
}

/** Whether the file has other puzzles, or other pages that might. */
export const hasChoice = (review: PhotoReview): boolean =>
  puzzlesIn(review).length > 1 || (review.page?.count ?? 1) > 1;
