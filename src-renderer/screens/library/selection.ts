export function toggled(selected: ReadonlySet<number>, id: number): ReadonlySet<number> {
  const next = new Set(selected);
  if (!next.delete(id)) next.add(id);
  return next;
}

/** The ids from one row to another, both included, in either order. */
export const between = (ids: Uint32Array, from: number, to: number): ReadonlySet<number> =>
  new Set(ids.subarray(Math.min(from, to), Math.max(from, to) + 1));
