import { describe, expect, it } from 'vitest';
import { SAMPLES } from '../testing/samples.ts';
import { PAPERS, PER_PAGE } from './booklet.ts';
import type { Drawing, Label } from './drawing.ts';
import { widthOf } from './fit.ts';
import { pageAt, pageCount } from './pages.ts';
import { boardSvg } from './svg.ts';
import { PUZZLE, sampleBooklet } from './testing/booklets.ts';

const labelsIn = ({ shapes }: Drawing) => shapes.filter((shape) => shape.kind === 'label');
const textsIn = (page: Drawing) => labelsIn(page).map(({ text }) => text);
const digitsIn = (page: Drawing) => textsIn(page).filter((text) => /^\d$/.test(text));

function extentOf(label: Label) {
  const left = label.x - widthOf(label) * { start: 0, middle: 0.5, end: 1 }[label.anchor];
  return { left, right: left + widthOf(label), top: label.y - 0.73 * label.size, bottom: label.y };
}

describe('a booklet', () => {
  it('has no cover, and answers only when asked', () => {
    const booklet = sampleBooklet(7, { perPage: 2 });
    expect(pageCount(booklet)).toBe(4);
    expect(digitsIn(pageAt(booklet, 3)).join('')).toBe(SAMPLES.hard.givens.replaceAll('.', ''));

    const answered = { ...booklet, answers: true };
    expect(pageCount(answered)).toBe(6);
    expect(textsIn(pageAt(answered, 5))).toEqual(expect.arrayContaining(['Answers', 'No. 7']));
    expect(digitsIn(pageAt(answered, 5)).join('')).toBe(SAMPLES.hard.solution);
  });

  it('shows levels and name lines as asked', () => {
    const textsWith = (on: boolean) =>
      textsIn(pageAt(sampleBooklet(1, { levels: on, nameLines: on }), 0)).join(' ');
    expect(textsWith(true)).toMatch(/Hard.*Name/);
    expect(textsWith(false)).not.toMatch(/Hard|Name/);
  });

  it('gives no answer where there is not exactly one', () => {
    const booklet = sampleBooklet(1, { answers: true, puzzles: [{ givens: PUZZLE.givens }] });
    expect(textsIn(pageAt(booklet, 1))).toContain('No single solution');
    expect(digitsIn(pageAt(booklet, 1))).toEqual(digitsIn(pageAt(booklet, 0)));
  });

  it('has bigger digits in large print', () => {
    const sizeWith = (largePrint: boolean) =>
      labelsIn(pageAt(sampleBooklet(1, { largePrint }), 0)).at(-1)!.size;
    expect(sizeWith(true)).toBeGreaterThan(1.3 * sizeWith(false));
  });

  const layouts = PAPERS.flatMap((paper) =>
    PER_PAGE.flatMap((perPage) =>
      [false, true].map((largePrint) => ({ paper, perPage, largePrint })),
    ),
  );
  it.each(layouts)('keeps within the margins, with no text over text: %o', (layout) => {
    const puzzles = Array(6).fill({ ...PUZZLE, name: 'A very long name\n'.repeat(9) });
    const title = 'WM'.repeat(90);
    const booklet = sampleBooklet(6, { ...layout, puzzles, title, answers: true, nameLines: true });
    for (const page of [pageAt(booklet, 0), pageAt(booklet, pageCount(booklet) - 1)]) {
      const texts = labelsIn(page).map(extentOf);
      const points = [
        ...page.shapes.flatMap((shape) => (shape.kind === 'stroke' ? [shape.from, shape.to] : [])),
        ...texts.flatMap(({ left, top, right, bottom }) => [
          [left, top],
          [right, bottom],
        ]),
      ];
      const margins = points.flatMap(([x, y]) => [x, y, page.width - x, page.height - y]);
      expect(Math.min(...margins)).toBeGreaterThan(28);
      const overlapping = texts.filter((a) =>
        texts.some(
          (b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      );
      expect(overlapping).toEqual([]);
    }
  });
});

it('draws a board with its givens, digits and notes, each in its own way', () => {
  const svg = boardSvg({
    givens: '4'.padEnd(81, '.'),
    digits: '91'.padEnd(81, '.'),
    notes: [1, 1, 0b110],
  });
  const texts = [...svg.matchAll(/font-weight="(\d+)" fill="(#\w+)">(\d)</g)];
  expect(texts.map((match) => match[3])).toEqual(['4', '1', '2', '3']);
  expect(new Set(texts.map((match) => match[1] + match[2])).size).toBe(3);
});
