import { numberText, t } from './index.ts';

/** `4.0`, or in German `4,0`. */
export const ratingText = (rating: number): string =>
  rating.toFixed(1).replace('.', numberText(0.5).charAt(1));

/** A computer's time, to two figures: `0.04 ms`, `12 ms`, `3.5 s`. */
export function computingTimeText(milliseconds: number): string {
  if (milliseconds >= 999.5)
    return t('unit.seconds', { count: Math.round(milliseconds / 100) / 10 });
  const places = milliseconds >= 10 ? 0 : milliseconds >= 1 ? 1 : 2;
  return t('unit.milliseconds', { count: Math.max(0.01, Number(milliseconds.toFixed(places))) });
}
