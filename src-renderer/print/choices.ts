import {
  LARGEST_FIRST_NUMBER,
  PAPERS,
  type PageSettings,
  type Paper,
} from '../../src-shared/print/booklet.ts';
import type { PuzzleOrder } from '../../src-shared/print/puzzle-order.ts';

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
const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PR'];

function usualPaper(): Paper {
  const remembered = PAPERS.find((paper) => paper === localStorage.getItem(PAPER_KEY));
  if (remembered) return remembered;
  const { region = '' } = new Intl.Locale(navigator.language);
  return LETTER_REGIONS.includes(region) ? 'letter' : 'a4';
}

export const rememberPaper = (paper: Paper): void => localStorage.setItem(PAPER_KEY, paper);

/** `kept` are the settings of a booklet that is being printed again. */
export const firstChoices = (single: boolean, title: string, kept?: PageSettings): Choices => ({
  title: title.slice(0, 200),
  paper: usualPaper(),
  perPage: single ? 1 : 4,
  levels: true,
  answers: !single,
  largePrint: false,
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
  progress: single || kept !== undefined,
  easiestFirst: false,
  fillIn: false,
});

/** A half-typed or outlandish number still gives a preview. */
export const within = (count: number | null, most: number): number =>
  Math.max(1, Math.min(most, Math.round(count ?? 1)));

export function settingsOf(choices: Choices): PageSettings {
  const { title, paper, perPage, levels, answers, largePrint, cover, rulesPage } = choices;
  return {
    ...{ title, paper, perPage, levels, answers, largePrint, cover, rulesPage },
    handouts: choices.handouts || choices.classSet,
    firstNumber: within(choices.firstNumber, LARGEST_FIRST_NUMBER),
    // A printer has no second file, so there the answers get their own sheet instead.
    bothSides: choices.answersPlace !== 'end',
    technique: choices.order.technique,
  };
}
