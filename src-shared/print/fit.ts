import type { Label } from './drawing.ts';

const SMALLEST_SHARE = 0.7;

/** Upper bounds on the widths of Inter's letters, in ems, so that layout needs no font. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{Mark}/u, 0],
  [/[ .,:;!'ijlI]/, 0.34],
  [/[frt()]/, 0.45],
  [/[mwMWæœÆŒďĲŴŵжмфшщыюЖМФШЩЫЮЪДЂЋωψφΜΦΨ]/, 1.1],
  [/[љњЉЊ]/, 1.2],
  [/[\p{Lowercase}\d-]/u, 0.7],
  [/\p{Uppercase}/u, 0.8],
];

const emsOf = (character: string): number =>
  WIDTHS.find(([pattern]) => pattern.test(character))?.[1] ?? 1.1;

export const widthOf = ({ text, size }: Pick<Label, 'text' | 'size'>): number =>
  [...text].reduce((sum, character) => sum + emsOf(character) * size, 0);

/** The label on one line within a width: a little smaller if that is enough, otherwise cut short. */
export function fitted(label: Label, room: number): Label {
  const text = label.text
    .normalize()
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
  const share = room / widthOf({ text, size: label.size });
  if (share >= SMALLEST_SHARE) return { ...label, text, size: label.size * Math.min(1, share) };

  const size = label.size * SMALLEST_SHARE;
  let kept = '';
  for (const character of text) {
    if (widthOf({ text: `${kept}${character}…`, size }) > room) break;
    kept += character;
  }
  return { ...label, text: `${kept.trimEnd()}…`, size };
}
