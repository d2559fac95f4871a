import type { PageSettings, Paper } from '../../src-shared/print/booklet.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';

type Changeable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

export interface Choices extends Changeable<Omit<PageSettings, 'nameLines'>> {
  classSet: boolean;
  /** `rising` goes from easy to hard. */
  level: Level | 'rising';
  /** Null while the field is empty. */
  count: number | null;
  pupils: number | null;
  /** The player's digits and notes. */
  progress: boolean;
}

export const MOST_NEW = 200;

const PAPER_KEY = 'print.paper';
const LETTER_REGIONS = ['US', 'CA', 'MX', 'PH', 'CL', 'CO', 'VE', 'CR', 'GT', 'PR'];

function usualPaper(): Paper {
  const remembered = localStorage.getItem(PAPER_KEY);
  if (remembered === 'a4' || remembered === 'letter') return remembered;
  const { region = '' } = new Intl.Locale(navigator.language);
  return LETTER_REGIONS.includes(region) ? 'letter' : 'a4';
}

export const rememberPaper = (paper: Paper): void => localStorage.setItem(PAPER_KEY, paper);

export const firstChoices = (single: boolean, title: string): Choices => ({
  title: title.slice(0, 200),
  paper: usualPaper(),
  perPage: single ? 1 : 4,
  levels: true,
  answers: !single,
  largePrint: false,
  classSet: false,
  level: 'easy',
  count: 12,
  pupils: 30,
  progress: true,
});

/** A half-typed or outlandish number still gives a preview. */
export const within = (count: number | null, most: number): number =>
  Math.max(1, Math.min(most, Math.round(count ?? 1)));
