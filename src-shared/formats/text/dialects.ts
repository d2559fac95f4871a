import { PLAIN_ROW } from './grid-line.ts';
import { waysToPickNines } from './nine-of.ts';
import { arePencilMarks, groupsIn } from './pencil-marks.ts';
import { cutByPosition } from './positional.ts';
import { looseCellsOf } from './row-text.ts';

/** One way to cut a grid's lines into cells. A line with no cells is a border. */
export interface Cut {
  readonly rows: readonly (readonly string[])[];
  readonly arePencilMarks?: boolean;
  /** Empty columns lie on both sides, and any of them could be the puzzle's. */
  readonly hasDoubtfulColumns?: boolean;
}

type Dialect = (texts: readonly string[]) => Cut | undefined;

const holdsDigit = (text: string): boolean => /\d/.test(text);

const pencilMarks: Dialect = (texts) => {
  const rows = texts.map((text) =>
    holdsDigit(text) || /^[\s.|]+$/.test(text) ? groupsIn(text) : [],
  );
  return arePencilMarks(rows) ? { rows, arePencilMarks: true } : undefined;
};

/** Cells that need no separator: each character is one. */
const loose: Dialect = (texts) => ({ rows: texts.map(looseCellsOf) });

/** A sign that is elsewhere a blank or a letter is a bar if every row has it as often as one. */
const barredBy =
  (sign: string): Dialect =>
  (texts) => {
    const counts = new Set(texts.filter(holdsDigit).map((text) => text.split(sign).length - 1));
    if (counts.size > 1 || ![2, 4, 8, 10].some((bars) => counts.has(bars))) return undefined;
    return loose(texts.map((text) => text.replaceAll(sign, '|')));
  };

/** Takes off the empty columns around and between the boxes, if every row has them. */
function withoutSpareColumns(rows: readonly string[][]): Cut {
  const filled = rows.filter((row) => row.some(holdsDigit));
  const width = filled[0]?.length ?? 0;
  if (width <= 9 || filled.some((row) => row.length !== width)) return { rows };
  const optional = filled[0].map((_, column) => filled.every((row) => row[column] === ''));
  const ways = waysToPickNines(optional).filter((columns) => columns.length === 9);
  if (ways.length === 0) return { rows };
  return {
    rows: rows.map((row) => (row.length === width ? ways[0].map((column) => row[column]) : row)),
    hasDoubtfulColumns: ways.length > 1,
  };
}

/** Some programs drop empty fields from the ends of rows: then several are short, and none ends empty. */
function withTrimmedEnds(rows: string[][]): string[][] {
  const filled = rows.filter((row) => row.some(holdsDigit));
  const isTrimmed =
    filled.filter((row) => row.length < 9).length >= 2 &&
    filled.every(
      (row) => row.length <= 9 && row.at(-1) !== '' && row.every((cell) => /^[1-9]?$/.test(cell)),
    ) &&
    filled.some((row) => row.length === 9) &&
    // With none that starts empty, the starts may have been trimmed too.
    filled.some((row) => row[0] === '');
  if (!isTrimmed) return rows;
  return rows.map((row) =>
    row.some(holdsDigit) ? Array.from({ length: 9 }, (_, at) => row[at] ?? '') : row,
  );
}

/** Cells between delimiters, where an empty field is a blank. */
const fields =
  (delimiter: string, prepared = (text: string): string => text): Dialect =>
  (texts) => {
    if (!texts.some((text) => text.includes(delimiter))) return undefined;
    const cellsOf = (text: string): string[] =>
      prepared(text)
        .split(delimiter)
        .map((field) => field.replace(/["'[\]{}()=]/g, '').trim());
    const rows = texts.map((text) =>
      text.includes(delimiter) ? cellsOf(text) : looseCellsOf(text),
    );
    return withoutSpareColumns(delimiter === '|' ? rows : withTrimmedEnds(rows));
  };

const withoutEdges = (text: string): string => text.trim().replace(/^\||\|$/g, '');

const positional: Dialect = (texts) => {
  const rows = cutByPosition(texts);
  return rows && { rows };
};

/** In order of preference, where two cut the same number of good rows. */
const DIALECTS: readonly Dialect[] = [
  pencilMarks,
  fields('\t'),
  fields(';'),
  fields(',', (text) => text.replace(/([\]})],|\|\]?|;)\s*$|^\s*\[?\|/g, '')),
  loose,
  fields('|', (text) => withoutEdges(text.replace(/\|\|/g, '|'))),
  fields('|', withoutEdges),
  fields('|'),
  fields('|', (text) => withoutEdges(text.replaceAll(':', '|'))),
  fields('&'),
  positional,
  ...[...'-*#I'].map(barredBy),
];

const LABEL = /^([\s|"]*)(r?\d|[a-j*-])(?:[.):]\s|"? *[|,;\t]|\s)/i;
const LABEL_ORDERS = ['123456789', '012345678', 'abcdefghi', 'abcdefghj', '---------', '*********'];

/** Once for each grid; or with one missing, so that the missing row can be named. */
const followsOrder = (labels: string, order: string): boolean =>
  (labels !== '' && labels.replaceAll(order, '') === '') ||
  [...order].some((_, at) => labels === order.slice(0, at) + order.slice(at + 1));

/** The lines without their row labels and the column numbers above, if they have such labels. */
function withoutLabels(texts: readonly string[]): string[] | undefined {
  const isHeader = (text: string): boolean =>
    /^(0?123456789|012345678)$/.test(looseCellsOf(text).join(''));
  const rows = texts.map((text) =>
    isHeader(text) || !/[\p{L}\d]/u.test(text) ? null : LABEL.exec(text),
  );
  const labels = rows.map((match) => match?.[2].slice(-1).toLowerCase() ?? '').join('');
  if (!LABEL_ORDERS.some((order) => followsOrder(labels, order))) return undefined;
  return texts.map((text, at) => {
    const match = rows[at];
    if (!match) return isHeader(text) ? '=' : text;
    const [whole, , label] = match;
    const rest = (whole.endsWith('|') ? '|' : '') + text.slice(whole.length);
    const again = rest.trimEnd().endsWith(label) && /\|\s*\w+\s*$/.test(rest);
    return again ? rest.slice(0, rest.lastIndexOf('|') + 1) : rest;
  });
}

/** Rows of nine count most; after that, how near the others come. */
function scoreOf({ rows }: Cut, texts: readonly string[]): number {
  return rows.reduce((score, row, at) => {
    if (!holdsDigit(texts[at])) return score;
    return score + (row.length === 9 ? 0 : -10 - Math.min(9, Math.abs(row.length - 9)));
  }, 0);
}

/** Cuts all the lines in one way: the way that gives the most rows of nine cells. */
export function bestCut(lines: readonly string[]): Cut {
  if (lines.every((text) => PLAIN_ROW.test(text))) return { rows: lines.map(looseCellsOf) };
  const unlabelled = withoutLabels(lines);
  let best: { cut: Cut; score: number } = { cut: { rows: [] }, score: -Infinity };
  for (const texts of unlabelled ? [lines, unlabelled] : [lines]) {
    for (const dialect of DIALECTS) {
      const cut = dialect(texts);
      const score = cut ? scoreOf(cut, texts) : -Infinity;
      if (cut && score > best.score) best = { cut, score };
      if (best.score === 0) return best.cut;
    }
  }
  return best.cut;
}
