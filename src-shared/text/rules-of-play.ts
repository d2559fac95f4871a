import { t } from './index.ts';

/** The three rules, by the kind of house that each is about. */
export const RULES = ['row', 'column', 'box'] as const;

/** What a first-timer needs to know beyond the rules. */
export const ADVICE = ['clues', 'oneAnswer', 'howToStart'] as const;

export interface Section {
  readonly title: string;
  readonly text: string;
}

export const sectionOf = (topic: (typeof RULES | typeof ADVICE)[number]): Section => ({
  title: t(`rules.${topic}.title`),
  text: t(`rules.${topic}.text`),
});
