import * as v from 'valibot';
import { MOST_BYTES, MOST_PAGES } from '../scan/image-file.ts';
import type { PhotoReview, ReviewedGrid } from '../scan/scan.ts';
import { bytes, nothing, takes, wholeNumber } from './method.ts';

const image = bytes(MOST_BYTES);
const page = v.optional(wholeNumber(1, MOST_PAGES));
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const corner = v.object({ x: share, y: share });
const corners = v.strictTuple([corner, corner, corner, corner]);

/** A new request cancels the one before it. */
export const scanMethods = {
  /** With no page named, a PDF is read at the first of its early pages that has a grid. */
  'scan.read': takes(v.object({ image, page })).gives<PhotoReview>(),
  'scan.readCorners': takes(v.object({ image, page, corners })).gives<ReviewedGrid>(),
  'scan.cancel': takes(nothing).gives(),
};
