import { describe, expect, it, onTestFinished } from 'vitest';
import { SAMPLES } from '../testing/samples.ts';
import { english } from '../text/english.ts';
import { followLanguage } from '../text/index.ts';
import { OFFERED_LANGUAGES } from '../text/languages.ts';
import { loadLanguage } from '../text/load-language.ts';
import { PAPER_SIZES, PER_PAGE } from './booklet.ts';
import type { Drawing, Label } from './drawing.ts';
import { widthOf } from './fit.ts';
import { rulesPages } from './front-pages.ts';
import { pageNumbersOf, pagesOf } from './pages.ts';
import { styleOf, usualPaperIn } from './paper.ts';
import { boardSvg } from './svg.ts';
import { PUZZLE, sampleBooklet } from './testing/booklets.ts';

const pageCount = (booklet) => pagesOf(booklet).length;
const pageAt = (booklet, page: number) => pagesOf(booklet)[page]();
const cornersIn = ({ shapes }: Drawing) =>
  shapes.flatMap((shape) => (shape.kind === 'path' && shape.dash !== 5 ? shape.lines.flat() : []));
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
      textsIn(pageAt(sampleBooklet(1, { levels: on, handouts: on }), 0)).join(' ');
    expect(textsWith(true)).toMatch(/Name.*Hard/);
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

  it('has a cover and the rules of its kinds when asked, and numbers from the first number', () => {
    const puzzles = [PUZZLE, { ...PUZZLE, rules: { size: 9, diagonals: true } }];
    const booklet = sampleBooklet(2, { puzzles, cover: true, rulesPage: true, firstNumber: 41 });
    const [cover, rules, , last] = pagesOf(booklet).map((draw) => textsIn(draw()).join(' '));
    expect(cover).toMatch(/Sudoku.*2 puzzles Hard Classic and X/);
    expect(rules).toMatch(/How to play.*Classic.*X.*diagonals/);
    expect(last).toMatch(/No\. 42 X · Hard.*Page 4 of 4/);
    expect(pageNumbersOf(booklet)).toEqual([3, 4]);
  });

  it('keeps a cover’s title on one line if it nearly fits, and starts a Killer from its cages', () => {
    const title = '数独 第3週 すうどく';
    const puzzles = [{ ...PUZZLE, rules: { size: 9, cages: [{ sum: 3, cells: [0, 1] }] } }];
    const booklet = sampleBooklet(1, { puzzles, title, paper: 'a5', cover: true, rulesPage: true });
    expect(textsIn(pageAt(booklet, 0))[0]).toBe(title);
    expect(textsIn(pageAt(booklet, 1)).join(' ')).toContain('Look for small cages');
  });

  it.each([3, 4])(
    'starts the answers to %i pages on a sheet of their own, or in a file',
    (count) => {
      const booklet = sampleBooklet(count, { answers: true, bothSides: true });
      const hasAnswers = (part?) =>
        pagesOf(booklet, part).map((draw) => textsIn(draw()).includes('Answers'));
      expect(hasAnswers().indexOf(true)).toBe(4);
      expect([hasAnswers('puzzles'), hasAnswers('answers')]).toEqual([
        Array(count).fill(false),
        [true],
      ]);
    },
  );

  it.each(PAPER_SIZES)('cuts into handouts that are each whole, on %s', (paper) => {
    const page = pageAt(
      sampleBooklet(2, { paper, perPage: 2, handouts: true, title: 'Class 4' }),
      0,
    );
    const middle = page.height / 2;
    const [cut] = page.shapes;
    expect(cut).toMatchObject({
      lines: [
        [
          { x: 0, y: middle },
          { x: page.width, y: middle },
        ],
      ],
    });
    for (const side of [-1, 1]) {
      const texts = labelsIn(page).filter(({ y }) => side * (y - middle) > 0);
      expect(texts.slice(0, 2).map(({ text }) => text)).toEqual(['Class 4', 'Name']);
    }
    const heights = [...cornersIn(page), ...labelsIn(page)].map(({ y }) => Math.abs(y - middle));
    expect(Math.min(...heights)).toBeGreaterThan(25);
  });

  it('gives a child a large grid, and says what to do', () => {
    const puzzles = [{ rules: { size: 4 }, givens: '1...'.repeat(4) }];
    const page = pageAt(sampleBooklet(1, { puzzles, largePrint: true }), 0);
    expect(textsIn(page)).toContain('Write 1 to 4 once in every row, column and box.');
    expect(labelsIn(page).at(-1).size).toBeGreaterThan(72);
  });

  it.each(OFFERED_LANGUAGES)('fits its rules on as few pages as they need, in %s', async (id) => {
    const language = await loadLanguage(id);
    followLanguage(() => language);
    onTestFinished(() => followLanguage(() => english));
    const cages = [{ sum: 3, cells: [0, 1] }];
    const puzzles = [{}, { diagonals: true }, { windows: true }, { cages }].map((rules) => ({
      ...PUZZLE,
      rules: { size: 9, ...rules },
    }));
    for (const paper of PAPER_SIZES) {
      const booklet = sampleBooklet(4, { puzzles, paper, rulesPage: true });
      expect(rulesPages(booklet)).toHaveLength(1);
      const large = { ...booklet, largePrint: true };
      const { sheet, margin } = styleOf(large);
      const labels = labelsIn({ ...sheet, shapes: rulesPages(large).flat() });
      expect(
        labels.filter(({ y, text }) => y > sheet.height - margin || text.endsWith('…')),
      ).toEqual([]);
    }
  });

  const layouts = PAPER_SIZES.flatMap((paper) =>
    PER_PAGE.flatMap((perPage) =>
      [false, true].map((largePrint) => ({ paper, perPage, largePrint })),
    ),
  );
  it.each(layouts)('keeps within the margins, with no text over text: %o', (layout) => {
    const puzzles = Array(6).fill({ ...PUZZLE, name: 'A very long name\n'.repeat(9) });
    const title = 'WM'.repeat(90);
    const booklet = sampleBooklet(6, {
      ...layout,
      puzzles,
      title,
      answers: true,
      technique: 'x-wing',
    });
    const kinds = [{}, { diagonals: true }, { diagonals: true, windows: true }].map((rules) => ({
      ...PUZZLE,
      rules: { size: 9, ...rules },
    }));
    const front = pagesOf({ ...booklet, puzzles: kinds, cover: true, rulesPage: true }).slice(0, 2);
    const pages = [
      ...front,
      pagesOf(booklet)[0],
      pagesOf(booklet).at(-1),
      pagesOf({ ...booklet, handouts: true })[0],
    ];
    for (const page of pages.map((draw) => draw())) {
      const texts = labelsIn(page).map(extentOf);
      const points = [
        ...cornersIn(page).map(({ x, y }) => [x, y]),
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

it('takes Letter only where it is the usual paper', () => {
  const countries = ['US', 'MX', 'NL', 'BR', ''];
  expect(countries.map(usualPaperIn)).toEqual(['letter', 'letter', 'a4', 'a4', 'a4']);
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
