import type { Cut } from './dialects.ts';
import type { GridLine } from './grid-line.ts';
import type { Heading } from './heading.ts';

export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** How strongly it is parted from the row above, by borders and empty lines. */
  readonly gap: number;
  /** It holds no digit, and may as well be a border or a margin. */
  readonly isOptional: boolean;
  readonly heading?: Heading;
}

/** An empty line parts more than the two borders where one boxed grid meets the next. */
const EMPTY_LINE = 3;

const holdsClue = (cell: string): boolean => /[1-9]/.test(cell);

type Role = 'row' | 'optional' | 'border';

/** A line without digits is a row only if it is written in the blanks that the other rows use. */
function roleOf(cells: readonly string[], blanks: ReadonlySet<string>): Role {
  if (cells.some(holdsClue)) return 'row';
  const [blank] = cells;
  const isPlainBlank = /^[.0xXe]$/.test(blank);
  if (!cells.every((cell) => cell === blank))
    return cells.every((cell) => /^[.0]$/.test(cell)) ? 'row' : 'border';
  if (isPlainBlank && blanks.has(blank)) return cells.length <= 25 ? 'row' : 'border';
  if (cells.length !== 9) return 'border';
  return blanks.has(blank) || isPlainBlank || (blank === '' && blanks.size === 0)
    ? 'optional'
    : 'border';
}

/** Drops the borders, and keeps what they say about where one grid ends. */
export function rowsOf(lines: readonly GridLine[], cut: Cut): Row[] {
  const blanks = new Set<string>();
  for (const cells of cut.rows) {
    if (cells.some(holdsClue)) for (const cell of cells) if (!holdsClue(cell)) blanks.add(cell);
  }
  const rows: Row[] = [];
  let gap = 0;
  let heading: Heading | undefined;
  lines.forEach((line, at) => {
    const cells = cut.rows[at];
    const role = roleOf(cells, blanks);
    gap += EMPTY_LINE * line.gap;
    heading = line.heading ?? heading;
    if (role === 'border') gap += line.text.trim() ? 1 : EMPTY_LINE;
    else {
      rows.push({
        line: line.number,
        text: line.text,
        cells,
        gap,
        isOptional: role === 'optional',
        heading,
      });
      gap = 0;
      heading = undefined;
    }
  });
  return rows;
}
