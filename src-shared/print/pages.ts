import { layoutFor, unpackBoard } from '../puzzle/board-text.ts';
import { t } from '../text/index.ts';
import { boardShapes } from './board.ts';
import type { Booklet, Paper, PerPage, PrintedPuzzle } from './booklet.ts';
import { INK, type Box, type Drawing, type Label, type Shape } from './drawing.ts';
import { fitted, widthOf } from './fit.ts';

const PAPER_SIZES: Readonly<Record<Paper, { width: number; height: number }>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

const ARRANGEMENTS: Readonly<Record<PerPage, { columns: number; rows: number }>> = {
  1: { columns: 1, rows: 1 },
  2: { columns: 1, rows: 2 },
  4: { columns: 2, rows: 2 },
  6: { columns: 2, rows: 3 },
};

const MARGIN = 42;
const GUTTER = 24;
const FOOTER = 14;

const USUAL = { title: 19, caption: 10.5, footer: 8.5, widestBoard: 468 };
const LARGE = { title: 26, caption: 16, footer: 12, widestBoard: Infinity };

const styleOf = (booklet: Booklet): typeof USUAL => (booklet.largePrint ? LARGE : USUAL);
const answersPerPage = (booklet: Booklet): PerPage => (booklet.largePrint ? 2 : 6);
const puzzlePageCount = (booklet: Booklet): number =>
  Math.ceil(booklet.puzzles.length / booklet.perPage);

export const pageCount = (booklet: Booklet): number =>
  puzzlePageCount(booklet) +
  (booklet.answers ? Math.ceil(booklet.puzzles.length / answersPerPage(booklet)) : 0);

const label = (text: string, x: number, y: number, size: number, rest?: Partial<Label>): Label => ({
  kind: 'label',
  text,
  x,
  y,
  size,
  anchor: 'start',
  weight: 400,
  colour: INK.soft,
  ...rest,
});

const HEADING = { weight: 600, colour: INK.black } as const;

const rule = (left: number, right: number, y: number): Shape => ({
  kind: 'stroke',
  from: [left, y],
  to: [right, y],
  width: 0.5,
  colour: INK.rule,
});

/** Where each board goes, with room for a caption above it. The whole block is centred across. */
function boardPlaces(area: Box, perPage: PerPage, caption: number, widest: number): Box[] {
  const { columns, rows } = ARRANGEMENTS[perPage];
  const across = (area.width - (columns - 1) * GUTTER) / columns;
  const down = (area.height - (rows - 1) * GUTTER * 0.75) / rows - caption;
  const side = Math.min(across, down, widest);
  const drop = Math.min((down - side) / 2, 2 * GUTTER);
  return Array.from({ length: perPage }, (_, place) => ({
    x: area.x + (place % columns) * (across + GUTTER) + (across - side) / 2,
    y: area.y + Math.floor(place / columns) * (caption + down + GUTTER * 0.75) + caption + drop,
    width: side,
    height: side,
  }));
}

function nameOf(booklet: Booklet, index: number): string {
  const { name } = booklet.puzzles[index];
  if (booklet.puzzles.length === 1) return name ?? '';
  const number = index + 1;
  return name
    ? t('print.page.numberAndName', { number, name })
    : t('print.page.number', { number });
}

/** The puzzle's name on the left, a remark on the right, and perhaps a line to sign between. */
function caption(name: string, remark: string, sign: boolean, board: Box, size: number): Shape[] {
  const y = board.y - 0.65 * size;
  const end = board.x + board.width;
  const right = fitted(label(remark, end, y, size, { anchor: 'end' }), board.width / 2);
  const free = board.width - widthOf(right) - size;
  const left = fitted(label(name, board.x, y, size, HEADING), sign ? free / 3 : free);
  const shapes: Shape[] = [left, right].filter(({ text }) => text !== '');
  if (!sign) return shapes;
  const prompt = label(
    t('print.page.pupilName'),
    board.x + (name ? widthOf(left) + size : 0),
    y,
    size * 0.85,
  );
  return [...shapes, prompt, rule(prompt.x + widthOf(prompt), board.x + free, y + 1)];
}

function puzzleShapes(booklet: Booklet, index: number, place: Box, answer: boolean): Shape[] {
  const puzzle: PrintedPuzzle = booklet.puzzles[index];
  const level = booklet.levels && puzzle.level ? t(`level.${puzzle.level}`) : '';
  const remark = answer && !puzzle.solution ? t('print.page.noSolution') : level;
  const board = unpackBoard(answer ? { givens: puzzle.givens, digits: puzzle.solution } : puzzle);
  const sign = booklet.nameLines && !answer;
  return [
    ...caption(nameOf(booklet, index), remark, sign, place, styleOf(booklet).caption),
    ...boardShapes(layoutFor(puzzle), board, { ...place, side: place.width }, booklet.largePrint),
  ];
}

function header(booklet: Booklet, answers: boolean, area: Box): Shape[] {
  const size = styleOf(booklet).title;
  const y = area.y + 0.75 * size;
  const end = area.x + area.width;
  const title = booklet.title.trim();
  if (!title && !answers) return [];
  const aside =
    title && answers ? [label(t('print.page.answers'), end, y, size * 0.7, { anchor: 'end' })] : [];
  const room = area.width - (aside.length > 0 ? widthOf(aside[0]) + size : 0);
  return [
    fitted(label(title || t('print.page.answers'), area.x, y, size, HEADING), room),
    ...aside,
    rule(area.x, end, y + 0.5 * size),
  ];
}

/** One page, counted from 0: the puzzles come first, then their answers. There is no cover. */
export function pageAt(booklet: Booklet, page: number): Drawing {
  const { width, height } = PAPER_SIZES[booklet.paper];
  const style = styleOf(booklet);
  const answers = page >= puzzlePageCount(booklet);
  const perPage = answers ? answersPerPage(booklet) : booklet.perPage;
  const first = (answers ? page - puzzlePageCount(booklet) : page) * perPage;

  const inner = { x: MARGIN, y: MARGIN, width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  const head = header(booklet, answers, inner);
  const headHeight = head.length > 0 ? 1.75 * style.title : 0;
  const body = { ...inner, y: inner.y + headHeight, height: inner.height - headHeight - FOOTER };
  const captionHeight = style.caption * (booklet.nameLines && !answers ? 2.4 : 1.8);
  const boards = boardPlaces(body, perPage, captionHeight, style.widestBoard)
    .slice(0, booklet.puzzles.length - first)
    .flatMap((place, offset) => puzzleShapes(booklet, first + offset, place, answers));

  const pages = pageCount(booklet);
  const pageNumber = t('print.page.ofPages', { page: page + 1, pages });
  const folio = label(pageNumber, width / 2, height - 32, style.footer, {
    anchor: 'middle',
  });
  return { width, height, shapes: [...head, ...boards, ...(pages > 1 ? [folio] : [])] };
}
