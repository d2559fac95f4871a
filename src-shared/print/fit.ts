import { label, type Box, type Label, type Shape } from './drawing.ts';

const SMALLEST_SHARE = 0.7;

/** Upper bounds on the widths of Inter's letters, in ems, so that layout needs no font. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{Mark}/u, 0],
  [/[ .,:;!'ijlI]/, 0.34],
  [/[frt()]/, 0.45],
  [/[mwMWæœÆŒďĲŴŵжмфшщыюЖМФШЩЫЮЪДЂЋωψφΜΦΨ]/, 1.1],
  [/[љњЉЊ]/, 1.2],
  [/[\p{Lowercase}\d-]/u, 0.7],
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
export interface Block {
  readonly shapes: readonly Shape[];
  readonly height: number;
}

const LEADING = 1.35;
/** A line may break after a space, or between two characters of a script that has no spaces. */
const BREAKS = /(?<=[\s\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}])(?![\s\p{Punctuation}])/u;

/** Text broken into lines across an area. What is left after `most` lines is cut short. */
export function paragraphIn(
  area: Box,
  text: string,
  size: number,
  { style, most = Infinity }: { style?: Partial<Label>; most?: number } = {},
): Block {
  const lines = [''];
  for (const word of text.split(BREAKS)) {
    const last = lines[lines.length - 1];
    const fits = widthOf({ text: last + word.trimEnd(), size }) <= area.width;
    if (fits || last === '' || lines.length === most) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  const shapes = lines.map((line, row) =>
    fitted(label(line, area.x, area.y + (0.8 + row * LEADING) * size, size, style), area.width),
  );
  return { shapes, height: lines.length * LEADING * size };
}
