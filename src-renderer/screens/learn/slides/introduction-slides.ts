import { blockerOf } from '../../../../src-shared/course/judge.ts';
import type { Objection } from '../../../../src-shared/course/objection.ts';
import type { Introduction } from '../../../../src-shared/course/lessons.ts';
import { cells as cellMarks, houses } from '../../../../src-shared/logic/toned.ts';
import { candidatesOf, digitsOf } from '../../../../src-shared/puzzle/candidates.ts';
import { symbolOf, type Cell, type Digit } from '../../../../src-shared/puzzle/cells.ts';
import { gridOf, gridStringOf, type Grid } from '../../../../src-shared/puzzle/grid.ts';
import { CLASSIC, layoutOf } from '../../../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import { digitsText } from '../../../../src-shared/text/hints/values.ts';
import { t } from '../../../../src-shared/text/index.ts';
import { sectionOf } from '../../../../src-shared/text/rules-of-play.ts';
import { plainCells, type CellView } from '../../../board/cell-view.ts';
import type { Slide } from './slide.ts';

const PUZZLE = '5.74...9...6.8..1..2..5..6.9.3..264..8.3.6.5..649..3.1.4..3..2..7..9.1...1...49.8';
const FINISHED =
  '537461892496283715128759463953812647781346259264975381849137526672598134315624978';

const RULES = [
  { kind: 'row', house: 1, gap: 13 },
  { kind: 'column', house: 16, gap: 52 },
  { kind: 'box', house: 24, gap: 64 },
] as const;

/** Two blanks of the puzzle, in one row. The first one's digit is a candidate of the second. */
const [FIRST_BLANK, SECOND_BLANK] = [38, 40];

const only = (cells: readonly Cell[]): Grid =>
  gridOf(FINISHED).map((digit, cell) => (cells.includes(cell) ? digit : 0));

const clues = (grid: Grid): CellView[] => plainCells(CLASSIC, gridStringOf(grid));

function rulesSlides(): Slide[] {
  const layout = CLASSIC;
  const tried = RULES.map(({ kind, house, gap }): Slide => {
    const grid = only(layout.houses[house].filter((cell) => cell !== gap));
    return {
      ...sectionOf(kind),
      layout,
      cells: clues(grid),
      marks: { houses: houses('on', [house]) },
      task: {
        cell: gap,
        entry: 'digit',
        digits: [Number(FINISHED[gap])],
        question: t('course.rules.question', { kind }),
        praise: t('course.rules.praise', { kind }),
        objectionTo: (digit) => ({
          marks: {
            ...blockerOf(layout, grid, { cell: gap, digit })?.marks,
            houses: houses('on', [house]),
          },
          text: t('course.rules.repeat', { kind, digit }),
        }),
      },
    };
  });
  const finished = { layout, cells: plainCells(layout, PUZZLE, FINISHED) };
  return [
    ...tried,
    { ...sectionOf('clues'), layout, cells: clues(gridOf(PUZZLE)) },
    { ...finished, title: t('course.rules.all'), text: t('course.rules.finished') },
    { ...finished, ...sectionOf('oneAnswer') },
  ];
}

function notesSlides(): Slide[] {
  const layout = CLASSIC;
  const grid = gridOf(PUZZLE);
  const placed = Number(FINISHED[FIRST_BLANK]);
  const later = grid.with(FIRST_BLANK, placed);
  const [before, after] = [candidatesOf(layout, grid), candidatesOf(layout, later)];
  const noted = (digits: Grid, notes: Uint16Array, cells: readonly Cell[]): CellView[] =>
    plainCells(layout, PUZZLE, gridStringOf(digits)).map((view, cell) =>
      cells.includes(cell) && !view.digit ? { ...view, candidates: notes[cell] } : view,
    );
  const around = (cell: Cell): Marks => ({
    houses: houses('on', layout.housesOf[cell]),
    cells: cellMarks('focus', [cell]),
  });
  const blocker = (digit: Digit): Objection | undefined =>
    blockerOf(layout, grid, { cell: SECOND_BLANK, digit });
  const digits = digitsText(digitsOf(before[FIRST_BLANK]));
  const writing = { layout, title: t('course.notes.writing') };
  const first = {
    ...writing,
    marks: around(FIRST_BLANK),
    cells: noted(grid, before, [FIRST_BLANK]),
  };
  const all = { layout, cells: noted(later, after, layout.cells) };
  const words = { ...all, title: t('course.notes.words'), marks: around(SECOND_BLANK) };
  const inGame = { ...all, title: t('course.notes.inGame') };
  return [
    { ...writing, cells: clues(grid), text: t('course.notes.why') },
    { ...first, cells: clues(grid), text: t('course.notes.look', { digits }) },
    { ...first, text: t('course.notes.candidates') },
    {
      ...first,
      marks: around(SECOND_BLANK),
      text: t('course.notes.yourTurn'),
      task: {
        cell: SECOND_BLANK,
        entry: 'notes',
        digits: digitsOf(before[SECOND_BLANK]),
        question: t('course.notes.writeQuestion'),
        praise: t('course.notes.writePraise'),
        objectionTo: (digit) => blocker(digit) ?? { text: t('course.notes.writeQuestion') },
      },
    },
    {
      layout,
      title: t('course.notes.keeping'),
      cells: noted(later, before, [SECOND_BLANK]),
      marks: {
        houses: houses('on', layout.housesOf[FIRST_BLANK].slice(0, 1)),
        cells: cellMarks('on', [FIRST_BLANK]),
      },
      text: t('course.notes.placed', { digit: symbolOf(placed) }),
      task: {
        cell: SECOND_BLANK,
        entry: 'strike',
        digits: [placed],
        question: t('course.notes.strikeQuestion'),
        praise: t('course.notes.strikePraise'),
        objectionTo: (digit) => ({
          text: t(blocker(digit) ? 'course.notes.notNoted' : 'course.notes.stillFits', { digit }),
        }),
      },
    },
    { ...all, title: t('course.notes.keeping'), text: t('course.notes.oneLeft') },
    { ...words, text: t('course.notes.house') },
    { ...words, text: t('course.notes.sees') },
    { ...inGame, text: t('course.notes.button') },
    { ...inGame, text: t('course.notes.auto') },
  ];
}

function killerSlides(): Slide[] {
  const solution = gridOf(FINISHED);
  const cages = [
    [30, 31],
    [32, 41],
    [39, 40],
    [48, 49, 50],
  ].map((cells) => ({
    cells,
    sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
  }));
  const layout = layoutOf({ ...CLASSIC.rules, cages });
  const [pair, , , three] = cages;
  const [known, gap] = pair.cells;
  const empty = clues(only([]));
  const cageSlide = { layout, title: t('course.killer.cages'), cells: empty };
  return [
    { ...cageSlide, text: t('course.killer.usual') },
    {
      ...cageSlide,
      text: t('course.killer.outline'),
      marks: { cells: cellMarks('on', three.cells) },
    },
    {
      ...cageSlide,
      cells: clues(only([known])),
      text: t('course.killer.sum'),
      task: {
        cell: gap,
        entry: 'digit',
        digits: [solution[gap]],
        question: t('course.killer.sumQuestion', { sum: pair.sum }),
        praise: t('course.killer.sumPraise', {
          a: solution[known],
          b: solution[gap],
          sum: pair.sum,
        }),
        objectionTo: (b) => ({
          text: t('course.killer.wrongSum', {
            a: solution[known],
            b,
            total: solution[known] + b,
            sum: pair.sum,
          }),
          marks: { cells: cellMarks('on', [known]) },
        }),
      },
    },
    {
      layout: layoutOf({ ...CLASSIC.rules, cages: [{ sum: 4, cells: [40, 41] }] }),
      title: t('course.killer.noRepeats'),
      cells: empty,
      text: t('course.killer.different'),
      task: {
        cell: 41,
        entry: 'notes',
        digits: [1, 3],
        question: t('course.killer.pairQuestion'),
        praise: t('course.killer.pairPraise'),
        objectionTo: (digit) => ({
          text:
            digit === 2
              ? t('course.killer.twice')
              : t('course.killer.tooLarge', { digit: symbolOf(digit) }),
          marks: { cells: cellMarks('on', [40]) },
        }),
      },
    },
    { ...cageSlide, title: t('course.killer.noClues'), text: t('course.killer.start') },
  ];
}

export const INTRODUCTION_SLIDES: Readonly<Record<Introduction, () => Slide[]>> = {
  rules: rulesSlides,
  notes: notesSlides,
  'killer-rules': killerSlides,
};
