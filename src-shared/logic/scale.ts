/** Ratings are whole tenths, which sums of floating-point numbers are not. */
export const plusTenths = (base: number, tenths: number): number =>
  (Math.round(base * 10) + tenths) / 10;

/**
 * Sudoku Explainer's rating of a chain or net with so many facts in it: a tenth more each time that
 * their number, less two, passes 4, 6, 8, 12, 16, 24 and so on.
 */
export function withLength(base: number, facts: number): number {
  let tenths = 0;
  for (let limit = 4; facts - 2 > limit; tenths++) limit += limit / (tenths % 2 === 0 ? 2 : 3);
  return plusTenths(base, tenths);
}

export const easiestFirst = <Rated extends { readonly rating: number }>(
  items: readonly Rated[],
): Rated[] => items.toSorted((a, b) => a.rating - b.rating);
