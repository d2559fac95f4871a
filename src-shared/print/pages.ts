import { t } from '../text/index.ts';
import type { Booklet, Part } from './booklet.ts';
import { label, type Drawing, type Shape } from './drawing.ts';
import { coverPage, rulesPages } from './front-pages.ts';
import { styleOf } from './paper.ts';
import { answersPerPage, pageOfBoards, pageOfHandouts } from './puzzle-pages.ts';

interface PagePlan {
  readonly shapes: () => Shape[];
  readonly isNumbered: boolean;
}

const BLANK: PagePlan = { shapes: () => [], isNumbered: false };

/** A page for each run of `perPage` among `count` things. */
const runsOf = (
  count: number,
  perPage: number,
  shapesFrom: (first: number) => Shape[],
  isNumbered = true,
): PagePlan[] =>
  Array.from({ length: Math.ceil(count / perPage) }, (_, page) => ({
    shapes: () => shapesFrom(page * perPage),
    isNumbered,
  }));

function frontPages(booklet: Booklet): PagePlan[] {
  const rules = (booklet.rulesPage ? rulesPages(booklet) : []).map((shapes) => ({
    shapes: () => shapes,
    isNumbered: true,
  }));
  return booklet.cover
    ? [{ shapes: () => coverPage(booklet), isNumbered: false }, ...rules]
    : rules;
}

/** The page that each puzzle is on, counted from 1. */
export function pageNumbersOf(booklet: Booklet): number[] {
  const before = frontPages(booklet).length;
  return booklet.puzzles.map((_, index) => before + Math.floor(index / booklet.perPage) + 1);
}

function planOf(booklet: Booklet, part: Part): PagePlan[] {
  const { puzzles, perPage, handouts } = booklet;
  const answers = runsOf(puzzles.length, answersPerPage(booklet), (first) =>
    pageOfBoards(booklet, first, true),
  );
  if (part === 'answers') return answers;
  const questions = frontPages(booklet).concat(
    handouts
      ? runsOf(puzzles.length, perPage, (first) => pageOfHandouts(booklet, first), false)
      : runsOf(puzzles.length, perPage, (first) => pageOfBoards(booklet, first, false)),
  );
  if (part === 'puzzles' || !booklet.answers) return questions;
  return questions.concat(booklet.bothSides && questions.length % 2 === 1 ? [BLANK] : [], answers);
}

/** Each page is drawn when it is called for, so a long booklet is never in memory whole. */
export function pagesOf(booklet: Booklet, part: Part = 'whole'): (() => Drawing)[] {
  const plan = planOf(booklet, part);
  const { sheet, footer, margin } = styleOf(booklet);
  const { width, height } = sheet;
  return plan.map(({ shapes, isNumbered }, at) => () => {
    if (!isNumbered || plan.length === 1) return { width, height, shapes: shapes() };
    const number = t('print.page.ofPages', { page: at + 1, pages: plan.length });
    const y = height - Math.max(29, margin - 10);
    const folio = label(number, width / 2, y, footer, { anchor: 'middle' });
    return { width, height, shapes: [...shapes(), folio] };
  });
}
