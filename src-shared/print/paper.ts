import type { Box } from './drawing.ts';
import type { PageSettings, PaperSize } from './booklet.ts';

/** In points. `scale` is that of its margins and type. */
const SHEETS: Readonly<Record<PaperSize, { width: number; height: number; scale: number }>> = {
  a4: { width: 595.28, height: 841.89, scale: 1 },
  a5: { width: 419.53, height: 595.28, scale: 0.8 },
  letter: { width: 612, height: 792, scale: 1 },
};

const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ');

export const usualPaperIn = (country: string): PaperSize =>
  LETTER_COUNTRIES.includes(country) ? 'letter' : 'a4';

const USUAL = { title: 19, caption: 10.5, note: 10, footer: 8.5, widestBoard: 468 };
const LARGE = { title: 26, caption: 16, note: 14, footer: 12, widestBoard: Infinity };

const MARGIN = 42;
const GUTTER = 24;
/** Kept clear above the bottom margin, for the page's number. */
export const FOOTER = 14;

/** The lengths and type sizes of a page, in points. */
export interface PageStyle extends Readonly<typeof USUAL> {
  readonly sheet: Box;
  readonly margin: number;
  readonly gutter: number;
}

export function styleOf({ paper, largePrint }: PageSettings): PageStyle {
  const { width, height, scale } = SHEETS[paper];
  const { title, caption, note, footer, widestBoard } = largePrint ? LARGE : USUAL;
  return {
    sheet: { x: 0, y: 0, width, height },
    margin: MARGIN * scale,
    gutter: GUTTER * scale,
    title: title * scale,
    caption: caption * scale,
    note: note * scale,
    footer: footer * scale,
    widestBoard,
  };
}

export const inset = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x + margin,
  y: y + margin,
  width: width - 2 * margin,
  height: height - 2 * margin,
});

/** What is left of a box below its first `used` points. */
export const below = (box: Box, used: number): Box => ({
  ...box,
  y: box.y + used,
  height: box.height - used,
});
