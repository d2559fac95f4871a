import {
  LARGEST_FIRST_NUMBER,
  PAPER_SIZES,
  type PageSettings,
  type PaperSize,
} from '../../src-shared/print/booklet.ts';
import type { PuzzleOrder } from '../../src-shared/print/puzzle-order.ts';
import { layoutFor, type BoardText } from '../../src-shared/puzzle/board-text.ts';
import { recipeOf, type Recipe } from '../../src-shared/puzzle/kinds.ts';

type Changeable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

export const ANSWER_PLACES = ['end', 'sheet', 'file'] as const;

export interface Choices extends Changeable<
  Omit<PageSettings, 'bothSides' | 'firstNumber' | 'technique'>
> {
  classSet: boolean;
  /** What to make, where no puzzles were given. Its technique makes any booklet a worksheet. */
  order: PuzzleOrder;
  /** Each of these three is null while its field is empty. */
  count: number | null;
  pupils: number | null;
  firstNumber: number | null;
  answersPlace: (typeof ANSWER_PLACES)[number];
  /** The player's digits and notes. */
  progress: boolean;
  easiestFirst: boolean;
  /** Starts a worksheet's puzzles at the step that needs the technique. */
  fillIn: boolean;
}

export const MOST_NEW = 200;

const PAPER_KEY = 'print.paper';

export const rememberedPaper = (): PaperSize | undefined =>
  PAPER_SIZES.find((paper) => paper === localStorage.getItem(PAPER_KEY));

export const rememberPaper = (paper: PaperSize): void => localStorage.setItem(PAPER_KEY, paper);

/** Children get large grids and large print, and cages and the largest grids need the room. */
export function layoutSuiting(kinds: readonly Recipe[]): Pick<Choices, 'perPage' | 'largePrint'> {
  const largePrint = kinds.length > 0 && kinds.every(({ size }) => size <= 6);
  const needsRoom = largePrint || kinds.some(({ size, killer }) => size > 9 || killer);
  return { largePrint, perPage: needsRoom ? 2 : 4 };
}

/** `kept` are the settings of a booklet that is being printed again. */
export const firstChoices = (
  given: readonly BoardText[],
  title: string,
  kept?: PageSettings,
): Choices => ({
  title: title.slice(0, 200),
  paper: rememberedPaper() ?? 'a4',
  ...(given.length === 1
    ? { perPage: 1, largePrint: false }
    : layoutSuiting(given.map((puzzle) => recipeOf(layoutFor(puzzle).rules)))),
  levels: true,
  answers: given.length !== 1,
  handouts: false,
  firstNumber: 1,
  cover: false,
  rulesPage: false,
  ...kept,
  answersPlace: kept?.bothSides ? 'sheet' : 'end',
  classSet: false,
  order: { kind: 'classic', level: 'easy', technique: kept?.technique },
  count: 12,
  pupils: 30,
  progress: given.length === 1 || kept !== undefined,
  easiestFirst: false,
  fillIn: false,
});

/** A half-typed or outlandish number still gives a preview. */
export const validCount = (count: number | null, most: number): number =>
  Math.max(1, Math.min(most, Math.round(count ?? 1)));

export function settingsOf(choices: Choices): PageSettings {
  const { title, paper, perPage, levels, answers, largePrint, cover, rulesPage } = choices;
  return {
    ...{ title, paper, perPage, levels, answers, largePrint, cover, rulesPage },
    handouts: choices.handouts || choices.classSet,
    firstNumber: validCount(choices.firstNumber, LARGEST_FIRST_NUMBER),
    // A printer has no second file, so there the answers get their own sheet instead.
    bothSides: choices.answersPlace !== 'end',
    technique: choices.order.technique,
  };
}
