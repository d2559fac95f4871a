import type { Quad } from '../../../src-shared/scan/geometry.ts';
import type { PhotoReview, ReviewedGrid } from '../../../src-shared/scan/scan.ts';
import { reviewCorners, reviewImage } from './scan-image.ts';

interface Source {
  readonly image: Uint8Array;
  readonly page?: number;
}

export const read = ({ image, page }: Source): Promise<PhotoReview> => reviewImage(image, page);

export const readCorners = (request: Source & { corners: Quad }): Promise<ReviewedGrid> =>
  reviewCorners(request.image, request.corners, request.page);
