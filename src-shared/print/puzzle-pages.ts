/** The three pages that hold boards: of puzzles, of handouts and of answers. */
import { layoutFor, unpackBoard } from '../puzzle/board-text.ts';
import { t } from '../text/index.ts';
import { boardShapes } from './board.ts';
import type { Booklet, PerPage } from './booklet.ts';
import { caption, heading, nameAt, nameLine, noteFor, remarkOn } from './captions.ts';
import { INK, type Box, type Path, type Shape } from './drawing.ts';
import { below, FOOTER, inset, styleOf, type PageStyle } from './paper.ts';

const ARRANGEMENTS: Readonly<Record<PerPage, { columns: number; rows: number }>> = {
  1: { columns: 1, rows: 1 },
  2: { columns: 1, rows: 2 },
  4: { columns: 2, rows: 2 },
  6: { columns: 2, rows: 3 },
};

/** Between a handout and its edge. Printers cannot reach the last 18 points or so of a sheet. */
const HANDOUT_MARGIN = 29;

export const answersPerPage = ({ largePrint, paper }: Booklet): PerPage =>
  largePrint ? 2 : paper === 'a5' ? 4 : 6;

/** Equal parts of an area, in reading order. */
function divided(area: Box, perPage: PerPage, gutter: number): Box[] {
  const { columns, rows } = ARRANGEMENTS[perPage];
  const width = (area.width - (columns - 1) * gutter) / columns;
  const height = (area.height - (rows - 1) * gutter * 0.75) / rows;
  return Array.from({ length: perPage }, (_, place) => ({
    x: area.x + (place % columns) * (width + gutter),
    y: area.y + Math.floor(place / columns) * (height + gutter * 0.75),
    width,
    height,
  }));
}

/** A captioned board, as large as fits and centred across. */
function puzzleIn(
  part: Box,
  booklet: Booklet,
  index: number,
  style: PageStyle,
  isAnswer = false,
): Shape[] {
  const puzzle = booklet.puzzles[index];
  const room = below(part, 1.8 * style.caption);
  const side = Math.min(room.width, room.height, style.widestBoard);
  const x = room.x + (room.width - side) / 2;
  const y = room.y + Math.min((room.height - side) / 2, 2 * style.gutter);
  const remark =
    isAnswer && !puzzle.solution ? t('print.page.noSolution') : remarkOn(booklet, puzzle);
  const board = unpackBoard(isAnswer ? { givens: puzzle.givens, digits: puzzle.solution } : puzzle);
  return [
    ...caption(nameAt(booklet, index), remark, { x, y, width: side, height: side }, style.caption),
    ...boardShapes(layoutFor(puzzle), board, { x, y, side }, booklet.largePrint),
  ];
}

/** `first` is the index of the page's first puzzle. */
export function pageOfBoards(booklet: Booklet, first: number, isAnswers: boolean): Shape[] {
  const style = styleOf(booklet);
  const perPage = isAnswers ? answersPerPage(booklet) : booklet.perPage;
  const puzzles = booklet.puzzles.slice(first, first + perPage);
  const [title, answers] = [booklet.title.trim(), t('print.page.answers')];
  const words = isAnswers
    ? { title: title || answers, aside: title && answers }
    : { title, note: noteFor(booklet, puzzles) };
  const inner = inset(style.sheet, style.margin);
  const head = heading(words, inner, style.title, style.note);
  const body = below({ ...inner, height: inner.height - FOOTER }, head.height);
  const boards = divided(body, perPage, style.gutter)
    .slice(0, puzzles.length)
    .flatMap((part, offset) => puzzleIn(part, booklet, first + offset, style, isAnswers));
  return [...head.shapes, ...boards];
}

/** They divide the sheet evenly, so a stack can be cut at once. */
function cutMarks({ width, height }: Box, perPage: PerPage): Path[] {
  const { columns, rows } = ARRANGEMENTS[perPage];
  const cuts = (parts: number, length: number): number[] =>
    Array.from({ length: parts - 1 }, (_, at) => ((at + 1) * length) / parts);
  const lines = [
    ...cuts(rows, height).map((y) => [
      { x: 0, y },
      { x: width, y },
    ]),
    ...cuts(columns, width).map((x) => [
      { x, y: 0 },
      { x, y: height },
    ]),
  ];
  return perPage > 1 ? [{ kind: 'path', lines, colour: INK.rule, width: 0.5, dash: 5 }] : [];
}

/** Each piece is whole by itself, with nothing on a cut or shared with another. */
export function pageOfHandouts(booklet: Booklet, first: number): Shape[] {
  const { perPage, puzzles } = booklet;
  const page = styleOf(booklet);
  const share = { 1: 1, 2: 0.85, 4: 0.7, 6: 0.6 }[perPage];
  const style = {
    ...page,
    caption: Math.max(7.5, page.caption * Math.sqrt(share)),
    gutter: page.gutter / 3,
  };
  const pieces = divided(page.sheet, perPage, 0).slice(0, puzzles.length - first);
  const shapes = pieces.flatMap((piece, offset) => {
    const area = inset(piece, perPage === 1 ? page.margin : HANDOUT_MARGIN);
    // Six to a page leaves no room for a note.
    const note = perPage < 6 ? noteFor(booklet, [puzzles[first + offset]]) : '';
    const words = { title: booklet.title.trim(), note };
    const head = heading(words, area, page.title * share, Math.max(6.5, page.note * share));
    const name = nameLine(below(area, head.height), style.caption);
    const rest = below(area, head.height + name.height);
    return [...head.shapes, ...name.shapes, ...puzzleIn(rest, booklet, first + offset, style)];
  });
  return [...cutMarks(page.sheet, perPage), ...shapes];
}
