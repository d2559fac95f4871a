export const SHIFTS = ['up', 'down', 'top', 'bottom'] as const;
export type Shift = (typeof SHIFTS)[number];

/** Each chosen item changes places with the one before it, so a block moves as one. */
function oneStepUp(order: number[], chosen: ReadonlySet<number>): number[] {
  for (let at = 1; at < order.length; at++) {
    if (chosen.has(order[at]) && !chosen.has(order[at - 1]))
      [order[at - 1], order[at]] = [order[at], order[at - 1]];
  }
  return order;
}

/** A list with some of its items moved. At the top or the bottom they stand in the order given. */
export function reordered(order: readonly number[], ids: Iterable<number>, shift: Shift): number[] {
  const present = new Set(order);
  const chosen = new Set([...ids].filter((id) => present.has(id)));
  if (shift === 'up') return oneStepUp([...order], chosen);
  if (shift === 'down') return oneStepUp(order.toReversed(), chosen).reverse();
  const others = order.filter((id) => !chosen.has(id));
  return shift === 'top' ? [...chosen, ...others] : [...others, ...chosen];
}
