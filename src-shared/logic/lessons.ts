import type { TechniqueId } from '../puzzle/techniques.ts';
import { EVIL_LESSONS } from './lessons/evil.ts';
import { EXPERT_LESSONS } from './lessons/expert.ts';
import { FIRST_LESSONS } from './lessons/first.ts';
import type { Lesson } from './lessons/lesson.ts';
import { UNIQUENESS_LESSONS } from './lessons/uniqueness.ts';

export const LESSONS: Readonly<Record<TechniqueId, Lesson>> = {
  ...FIRST_LESSONS,
  ...EXPERT_LESSONS,
  ...UNIQUENESS_LESSONS,
  ...EVIL_LESSONS,
};

/** The few special words that lessons and hints use. */
export const GLOSSARY: readonly { readonly term: string; readonly meaning: string }[] = [
  { term: 'Candidate', meaning: 'A digit that could still go in a cell. Notes record them.' },
  { term: 'House', meaning: 'A row, a column or a box: nine cells that hold each digit once.' },
  { term: 'Line', meaning: 'A row or a column.' },
  { term: 'Sees', meaning: 'Two cells see each other if they share a row, a column or a box.' },
  { term: 'r4c7', meaning: 'Row 4, column 7, counting from the top left.' },
  { term: 'Box 1 to 9', meaning: 'The boxes are numbered in reading order, from the top left.' },
];
