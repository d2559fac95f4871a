import * as v from 'valibot';
import { MOST_BYTES } from '../scan/image-file.ts';
import type { Review, ReviewedGrid } from '../scan/scan.ts';
import { bytes, nothing, takes } from './method.ts';

const image = bytes(MOST_BYTES);
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const corner = v.object({ x: share, y: share });
const corners = v.strictTuple([corner, corner, corner, corner]);

/** A new request cancels the one before it. */
export const scanMethods = {
  'scan.read': takes(image).gives<Review>(),
  'scan.readCorners': takes(v.object({ image, corners })).gives<ReviewedGrid>(),
  'scan.cancel': takes(nothing).gives(),
};

export type ScanEvents = object;
