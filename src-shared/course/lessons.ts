import {
  isTechniqueId,
  KILLER_TECHNIQUE_IDS,
  TECHNIQUE_IDS,
  type TechniqueId,
} from '../puzzle/techniques.ts';

/** Lessons that are tried on the board as they are read, and have no practice or puzzle. */
const INTRODUCTIONS = ['rules', 'notes', 'killer-rules'] as const;
export type Introduction = (typeof INTRODUCTIONS)[number];

/** What can be practised. Scanning is a hidden single in a box, where a beginner first meets it. */
export type Skill = TechniqueId | 'scanning';

/** The ids are stored. */
export type LessonId = Introduction | Skill;

type Path = Readonly<Record<string, readonly LessonId[]>>;

const MAIN_CHAPTERS = {
  'first-steps': ['rules', 'full-house'],
  scanning: ['scanning', 'hidden-single', 'naked-single'],
  notes: ['notes', 'pointing', 'claiming'],
  pairs: ['naked-pair', 'hidden-pair'],
  triples: ['naked-triple', 'hidden-triple', 'naked-quad', 'hidden-quad'],
  fish: ['x-wing', 'swordfish'],
  'one-digit': ['skyscraper', 'two-string-kite', 'turbot-fish', 'empty-rectangle'],
  wings: ['remote-pair', 'xy-wing', 'xyz-wing', 'w-wing'],
  rectangles: [
    'unique-rectangle-1',
    'unique-rectangle-2',
    'unique-rectangle-3',
    'unique-rectangle-4',
  ],
  uniqueness: ['unique-rectangle-5', 'unique-rectangle-6', 'hidden-rectangle', 'bug-plus-one'],
  fins: ['finned-x-wing', 'sashimi-x-wing', 'finned-swordfish', 'sashimi-swordfish'],
  'whole-board': ['simple-colouring', 'jellyfish', 'finned-jellyfish', 'sashimi-jellyfish'],
  chains: ['x-chain', 'xy-chain', 'aic', 'grouped-aic'],
  sets: ['als-xz', 'als-xy-wing', 'sue-de-coq'],
  forcing: ['forcing-chain', 'forcing-net'],
} as const satisfies Path;

const SIDE_CHAPTERS = {
  killer: ['killer-rules', ...KILLER_TECHNIQUE_IDS],
  jigsaw: ['law-of-leftovers'],
} as const satisfies Path;

type SideChapterId = keyof typeof SIDE_CHAPTERS;
export type ChapterId = keyof typeof MAIN_CHAPTERS | SideChapterId;

export const CHAPTERS: Readonly<Record<ChapterId, readonly LessonId[]>> = {
  ...MAIN_CHAPTERS,
  ...SIDE_CHAPTERS,
};

export const MAIN_CHAPTER_IDS = Object.keys(MAIN_CHAPTERS) as readonly ChapterId[];
export const SIDE_CHAPTER_IDS = Object.keys(SIDE_CHAPTERS) as readonly SideChapterId[];

export const MAIN_PATH: readonly LessonId[] = MAIN_CHAPTER_IDS.flatMap((id) => CHAPTERS[id]);
export const LESSON_IDS: readonly LessonId[] = Object.values(CHAPTERS).flat();

/** The reference's order: classic Sudoku's techniques, then each other kind's. */
export const REFERENCE_CARDS: readonly TechniqueId[] = [
  ...TECHNIQUE_IDS,
  ...SIDE_CHAPTER_IDS.flatMap((id) => CHAPTERS[id]).filter(isTechniqueId),
];

export const isLessonId = (text: string): text is LessonId => LESSON_IDS.some((id) => id === text);

export const isSkill = (lesson: LessonId): lesson is Skill =>
  INTRODUCTIONS.every((id) => id !== lesson);

export const techniqueIn = (skill: Skill): TechniqueId =>
  skill === 'scanning' ? 'hidden-single' : skill;

/** The main path, or the side path that the lesson is on. */
export const pathOf = (lesson: LessonId): readonly LessonId[] =>
  SIDE_CHAPTER_IDS.map((id) => CHAPTERS[id]).find((path) => path.includes(lesson)) ?? MAIN_PATH;

export function lessonAfter(lesson: LessonId): LessonId | undefined {
  const path = pathOf(lesson);
  return path.at(path.indexOf(lesson) + 1);
}

/** The techniques that the main path has taught by the end of this lesson. */
export const taughtBy = (skill: Skill): TechniqueId[] =>
  MAIN_PATH.slice(0, MAIN_PATH.indexOf(skill) + 1).filter(isTechniqueId);

/** Finding one of these at the first try skips the main path to the end of its chapter. */
export const PLACEMENT = [
  { skill: 'naked-single', chapter: 'scanning' },
  { skill: 'claiming', chapter: 'notes' },
  { skill: 'hidden-triple', chapter: 'triples' },
  { skill: 'skyscraper', chapter: 'one-digit' },
  { skill: 'xy-wing', chapter: 'wings' },
  { skill: 'unique-rectangle-4', chapter: 'uniqueness' },
] as const satisfies readonly { skill: Skill; chapter: ChapterId }[];

export const lessonsThrough = (chapter: ChapterId): LessonId[] =>
  MAIN_CHAPTER_IDS.slice(0, MAIN_CHAPTER_IDS.indexOf(chapter) + 1).flatMap((id) => CHAPTERS[id]);
