import type { Quad } from '../../../src-shared/scan/geometry.ts';
import type { Review, ReviewedGrid } from '../../../src-shared/scan/scan.ts';
import { reviewCorners, reviewImage } from './scan-image.ts';

export const read = (image: Uint8Array): Promise<Review> => reviewImage(image);

export const readCorners = (request: { image: Uint8Array; corners: Quad }): Promise<ReviewedGrid> =>
  reviewCorners(request.image, request.corners);
