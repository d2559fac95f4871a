export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** By Hoare's selection: every tile needs its median, and sorting is far slower. */
export function quantile(values: ArrayLike<number>, share: number): number {
  const all = new Float32Array(values);
  const rank = Math.round(share * (all.length - 1));
  for (let low = 0, high = all.length - 1; low < high;) {
    const pivot = all[rank];
    let left = low;
    let right = high;
    while (left <= right) {
      while (all[left] < pivot) left++;
      while (all[right] > pivot) right--;
      if (left > right) break;
      const swapped = all[left];
      all[left++] = all[right];
      all[right--] = swapped;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return all[rank];
}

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
