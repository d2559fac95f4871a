type Rows = string[][];

const digitColumnsIn = (text: string): number[] =>
  [...text.matchAll(/\d/g)].map(({ index }) => index);

const cellsAt = (text: string, columns: readonly number[]): string[] =>
  columns.map((column) => text.charAt(column).trim());

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

const nineColumns = (start: number, pitch: number, boxPitch: number): number[] =>
  Array.from({ length: 9 }, (_, at) => start + (at % 3) * pitch + Math.floor(at / 3) * boxPitch);

/** The one layout that has a place for every digit, if there is just one. */
function onlyLayout(layouts: readonly number[][], texts: readonly string[]): number[] | undefined {
  const used = [...new Set(texts.flatMap(digitColumnsIn))];
  const fitting = layouts.filter((columns) => used.every((column) => columns.includes(column)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** A row that is out of line with the others, with as many cells as it seems to have. */
const misaligned = (text: string, columns: readonly number[], shift: number): string[] =>
  Array.from({ length: Math.max(1, 9 + shift) }, (_, at) => text.charAt(columns[at] ?? -1).trim());

/** The two bars between the boxes, without any at the edges. */
function innerBars(text: string): number[] | undefined {
  const bars = [...text.matchAll(/[|!]/g)].map(({ index }) => index);
  if (bars.length === 4) return bars.slice(1, 3);
  return bars.length === 2 ? bars : undefined;
}

function betweenBars(texts: readonly string[]): Rows | undefined {
  const bars = texts.map((text) => (/[^\d |!]/.test(text) ? undefined : innerBars(text)));
  const found = bars.filter((pair) => pair !== undefined);
  if (found.length === 0) return undefined;
  const [left, right] = [0, 1].map((side) => commonest(found.map((pair) => pair[side])));
  const edgeOf = (text: string): number =>
    /[|!].*[|!].*[|!]/.test(text) ? text.trimEnd().length : 0;
  const edge = commonest(texts.filter((_, at) => bars[at]).map(edgeOf));
  const shifts = bars.map(
    (pair, at) => pair && (pair[0] - left || pair[1] - right || edgeOf(texts[at]) - edge),
  );

  const layouts = [1, 2, 3, 4].flatMap((pitch) => {
    const spare = right - left - 2 - 2 * pitch;
    const margins = spare < 0 || spare > 4 ? [] : [...new Set([spare >> 1, (spare + 1) >> 1])];
    return margins.map((margin) => nineColumns(2 * left - right + 1 + margin, pitch, right - left));
  });
  const columns = onlyLayout(
    layouts,
    texts.filter((_, at) => shifts[at] === 0),
  );
  if (!columns) return undefined;
  const pitch = columns[1] - columns[0];
  return texts.map((text, at) => {
    const shift = shifts[at];
    if (shift === undefined) return [...text.replace(/\D/g, '')];
    if (shift === 0) return cellsAt(text, columns);
    return misaligned(text, columns, Math.sign(shift) * Math.ceil(Math.abs(shift) / pitch));
  });
}

function withoutBars(texts: readonly string[]): Rows | undefined {
  const filled = texts.filter((text) => /\d/.test(text));
  if (filled.some((text) => /[^\d ]/.test(text))) return undefined;
  // Where a web page has squeezed the spaces, the digits' places are lost.
  if (filled.every((text) => /^ ?(\d+|\d( \d)*) ?$/.test(text))) return undefined;
  // So they are where the lines were trimmed at the start.
  if (
    !filled.some((text) => text.startsWith(' ')) &&
    new Set(filled.map((text) => text.length)).size > 1
  )
    return undefined;
  const width = Math.max(...filled.map((text) => text.length));
  const layouts = [1, 2, 3].flatMap((pitch) =>
    [0, 1, 2].flatMap((boxGap) => {
      const span = 8 * pitch + 2 * boxGap + 1;
      const starts = pitch === 1 ? [width - span] : [width - span, width - span - 1];
      return starts
        .filter((start) => start >= 0 && start <= 4)
        .map((start) => nineColumns(start, pitch, 3 * pitch + boxGap));
    }),
  );
  const columns = onlyLayout(layouts, filled);
  if (!columns) return undefined;
  // Trailing spaces are often trimmed, but a lone short row among full ones has lost a cell.
  const short = filled.filter((text) => text.length <= columns[8]);
  const isPadded =
    short.length === 1 &&
    filled.some((text) => text.length > columns[8] && !/\d/.test(text[columns[8]]));
  return texts.map((text) => {
    if (isPadded && text === short[0])
      return cellsAt(
        text,
        columns.filter((column) => column < text.length),
      );
    return /[^\d ]/.test(text) ? [] : cellsAt(text, columns);
  });
}

/** Cuts rows in which a space is a blank, so that only its place tells a digit's column. */
export function cutByPosition(texts: readonly string[]): Rows | undefined {
  const filled = texts.filter((text) => /\d/.test(text));
  if (filled.length < 3 || filled.some((text) => /[0._*xX,;\t-]/.test(text))) return undefined;
  return filled.some((text) => /[|!]/.test(text)) ? betweenBars(texts) : withoutBars(texts);
}
