import type { GridLine } from './grid-line.ts';
import { looseCellsOf } from './row-text.ts';

/** The rows on a line, parted by a sheet's empty column, an arrow or the widest space. */
function rowsOn(text: string): string[] {
  const fields = text.split(/[,;\t]/);
  const gap = fields.slice(9, -9);
  if (gap.length > 0 && gap.length <= 3 && gap.every((field) => field === '')) {
    return [fields.slice(0, 9).join(), fields.slice(-9).join()];
  }
  const spaced = text.trim().replace(/\s[-=]+>\s|\t/g, ' '.repeat(8));
  const widest = Math.max(1, ...(spaced.match(/ +/g) ?? []).map(({ length }) => length));
  const rows = spaced.split(' '.repeat(widest));
  return rows.every((row) => looseCellsOf(row).length === 9) ? rows : [];
}

/** The lines of each grid, if grids stand side by side: every line then has as many whole rows. */
export function sideBySide(lines: readonly GridLine[]): GridLine[][] {
  const cut = lines.map((line) => ({ line, rows: rowsOn(line.text) }));
  const counts = cut.filter(({ line }) => /\d/.test(line.text)).map(({ rows }) => rows.length);
  const [count = 0] = counts;
  if (count < 2 || counts.length < 6 || counts.some((other) => other !== count)) return [];
  return Array.from({ length: count }, (_, at) =>
    cut.map(({ line, rows }) => ({
      ...line,
      text: rows.length === count ? rows[at] : '=',
      heading: at === 0 ? line.heading : undefined,
    })),
  );
}
