/** Pieces of SQL for `value-checks.ts`. Each is true of a good value, and null of a null. */

const unlessNull = (column: string, condition: string): string =>
  `iif(${column} IS NULL, NULL, ${condition})`;

export const isOneOf = (column: string, values: readonly string[]): string =>
  `${column} IN (${values.map((value) => `'${value}'`).join(', ')})`;

/** A day of the calendar, written `2026-03-01`. */
export const isDay = (column: string): string =>
  unlessNull(column, `${column} IS date(${column}, '+0 days') AND length(${column}) = 10`);

/** Milliseconds from 1970, within the years that have four digits. */
export const isMoment = (column: string): string => `${column} BETWEEN -3e13 AND 2.5e14`;

export const isCount = (column: string): string => `${column} BETWEEN 0 AND 1e15`;

/** A set of candidates. */
export const isMask = (value: string): string => `${value} BETWEEN 0 AND 65535`;

/** A JSON array, whose every `item` (a row of `json_each`) meets the condition. */
export const isListOf = (column: string, condition: string): string =>
  unlessNull(
    column,
    `CASE WHEN json_valid(${column}) THEN json_type(${column}) = 'array' AND NOT EXISTS
       (SELECT 1 FROM json_each(${column}) AS item WHERE (${condition}) IS NOT TRUE)
     ELSE false END`,
  );

/** The side of the row's grid, which goes by the number of cells in its `givens`. */
export const sideOf = (givens: string): string => `CAST(sqrt(length(${givens})) AS INTEGER)`;

/** As long as `givens`, and only of the symbols that a grid of that size has, and `blank`. */
export const isGrid = (column: string, blank: '.' | '', givens = 'givens'): string => `
  length(${column}) = length(${givens})
  AND length(${givens}) IN (16, 25, 36, 49, 64, 81, 100, 121, 144, 169, 196, 225, 256)
  AND ${column} NOT GLOB '*[^${blank}' || substr('123456789ABCDEFG', 1, ${sideOf(givens)}) || ']*'`;

/** As `storedRules` writes them, for a grid with as many cells as `givens`. */
export function isRules(column: string, givens = 'givens'): string {
  const [regions, cages] = [`(${column} ->> 'regions')`, `(${column} -> 'cages')`];
  const isCage = `CASE WHEN item.type = 'object' THEN json_type(item.value, '$.sum') = 'integer'
    AND json_array_length(item.value, '$.cells') BETWEEN 1 AND ${sideOf(givens)}
    AND NOT EXISTS (SELECT 1 FROM json_each(item.value, '$.cells') AS cell
      WHERE cell.type <> 'integer' OR cell.value NOT BETWEEN 0 AND length(${givens}) - 1) END`;
  return `CASE WHEN ${column} = '' THEN length(${givens}) = 81
    WHEN json_valid(${column}) THEN ${column} -> 'size' IS CAST(${sideOf(givens)} AS TEXT)
      AND (${regions} IS NULL OR ${isGrid(regions, '', givens)})
      AND (${cages} IS NULL OR ${isListOf(cages, isCage)})
    ELSE false END`;
}
