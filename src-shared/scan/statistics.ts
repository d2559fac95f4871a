export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const quantile = (values: ArrayLike<number>, share: number): number =>
  new Float32Array(values).sort()[Math.round(share * (values.length - 1))];

export const median = (values: ArrayLike<number>): number => quantile(values, 0.5);

/** No further from 0 than `most`. */
export const clamped = (value: number, most: number): number =>
  Math.max(-most, Math.min(most, value));

/** The first place of the greatest value. */
export const placeOfMost = (values: readonly number[]): number =>
  values.indexOf(Math.max(...values));

/** 0, 1, 2 and so on. */
export function range(count: number): number[] {
  const numbers: number[] = [];
  for (let at = 0; at < count; at++) numbers.push(at);
  return numbers;
}
