import { label, type Box, type Label, type Shape } from './drawing.ts';

const SMALLEST_SHARE = 0.7;

/** Upper bounds on the widths of Inter's letters, in ems, so that layout needs no font. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{Mark}/u, 0],
  [/[ \u00a0\u202f.,:;!¡'‘’·ijlI]/, 0.34],
  [/[frt()]/, 0.45],
  [/[mwMWæœÆŒďĲŴŵжмфшщыюЖМФШЩЫЮЪДЂЋωψφΜΦΨ]/, 1.1],
  [/[љњЉЊ]/, 1.2],
  [/[aeéèêäáàãâcçksvxyz]/, 0.6],
  [/[\p{Lowercase}\d«»“”„¿?–-]/u, 0.7],
  [/[\p{Uppercase}\p{sc=Hebrew}\p{sc=Arabic}]/u, 0.8],
];

const emsOf = (character: string): number =>
  WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1.1;

export const widthOf = ({ text, size }: Pick<Label, 'text' | 'size'>): number =>
  [...text].reduce((sum, character) => sum + emsOf(character) * size, 0);

/** The label on one line within a width: a little smaller if that is enough, otherwise cut short. */
export function fitted(line: Label, room: number): Label {
  const text = line.text
    .normalize()
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
  const share = room / widthOf({ text, size: line.size });
  if (share >= SMALLEST_SHARE) return { ...line, text, size: line.size * Math.min(1, share) };

  const size = line.size * SMALLEST_SHARE;
  let kept = '';
  for (const character of text) {
    if (widthOf({ text: `${kept}${character}…`, size }) > room) break;
    kept += character;
  }
  return { ...line, text: `${kept.trimEnd()}…`, size };
}

/** Shapes, and how far down they reach from the top of their area. */
export interface Block<Of = Shape> {
  readonly shapes: readonly Of[];
  readonly height: number;
}

const LEADING = 1.35;
/** A line may break after a space, or beside a character of a script that has no spaces. */
const BREAKS = new RegExp(
  [
    /(?<=[^\S\u00a0\u202f]|[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}，：；！？）])/u,
    // No line ends with an opening bracket, or starts with closing punctuation or a small kana.
    /(?<!\p{Ps})(?![\s\p{Pe}\p{Pf}.,:;!?、。，：；！？・…〜～ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ])/u,
  ]
    .map(({ source }) => source)
    .join(''),
  'u',
);

/** What is left after `most` lines stays on the last. */
function linesOf(text: string, size: number, width: number, most: number): string[] {
  const lines = [''];
  for (const word of text.split(BREAKS)) {
    const last = lines[lines.length - 1];
    const fits = widthOf({ text: last + word.trimEnd(), size }) <= width;
    if (fits || last === '' || lines.length === most) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines;
}

const blockOf = (
  lines: readonly string[],
  area: Box,
  size: number,
  style?: Partial<Label>,
): Block<Label> => ({
  shapes: lines.map((line, row) =>
    fitted(label(line, area.x, area.y + (0.8 + row * LEADING) * size, size, style), area.width),
  ),
  height: lines.length * LEADING * size,
});

/** Text broken into lines across an area. */
export const paragraphIn = (
  area: Box,
  text: string,
  size: number,
  style?: Partial<Label>,
): Block<Label> => blockOf(linesOf(text, size, area.width, Infinity), area, size, style);

/**
 * A title on as few lines as it can take, up to `most`, all of one size and much the same length.
 * It shrinks a little rather than take another line, and is cut short only on its last.
 */
export function titleIn(
  area: Box,
  text: string,
  size: number,
  most: number,
  style: Partial<Label>,
): Block<Label> {
  const room = area.width / SMALLEST_SHARE;
  const widest = (lines: readonly string[]): number =>
    Math.max(...lines.map((line) => widthOf({ text: line.trim(), size })));
  let lines = linesOf(text, size, room, most);
  for (let width = room - size; width > 0; width -= size) {
    const evener = linesOf(text, size, width, lines.length);
    if (widest(evener) < widest(lines)) lines = evener;
  }
  const share = Math.min(1, Math.max(SMALLEST_SHARE, area.width / widest(lines)));
  return blockOf(lines, area, size * share, style);
}
