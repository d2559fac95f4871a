export const inGroups = <Item>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, group) =>
    items.slice(group * size, (group + 1) * size),
  );

export const transposed = <Item>(rows: readonly (readonly Item[])[]): Item[][] =>
  rows[0].map((_, column) => rows.map((row) => row[column]));
