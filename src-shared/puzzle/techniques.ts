import type { Level } from './levels.ts';

/** Every technique, in the order in which a learner would meet them. Names are in the catalogue. */
export const TECHNIQUES = {
  'full-house': { level: 'easy' },
  'hidden-single': { level: 'easy' },
  'naked-single': { level: 'medium' },
  pointing: { level: 'medium' },
  claiming: { level: 'medium' },
  'naked-pair': { level: 'hard' },
  'hidden-pair': { level: 'hard' },
  'law-of-leftovers': { level: 'hard' },
  'naked-triple': { level: 'hard' },
  'hidden-triple': { level: 'hard' },
  'naked-quad': { level: 'hard' },
  'hidden-quad': { level: 'hard' },
  'x-wing': { level: 'expert' },
  swordfish: { level: 'expert' },
  jellyfish: { level: 'expert' },
  skyscraper: { level: 'expert' },
  'two-string-kite': { level: 'expert' },
  'turbot-fish': { level: 'expert' },
  'empty-rectangle': { level: 'expert' },
  'simple-colouring': { level: 'expert' },
  'remote-pair': { level: 'expert' },
  'xy-wing': { level: 'expert' },
  'xyz-wing': { level: 'expert' },
  'w-wing': { level: 'expert' },
  'finned-x-wing': { level: 'expert' },
  'sashimi-x-wing': { level: 'expert' },
  'finned-swordfish': { level: 'expert' },
  'sashimi-swordfish': { level: 'expert' },
  'finned-jellyfish': { level: 'expert' },
  'sashimi-jellyfish': { level: 'expert' },
  'unique-rectangle-1': { level: 'expert' },
  'unique-rectangle-2': { level: 'expert' },
  'unique-rectangle-3': { level: 'expert' },
  'unique-rectangle-4': { level: 'expert' },
  'unique-rectangle-5': { level: 'expert' },
  'unique-rectangle-6': { level: 'expert' },
  'hidden-rectangle': { level: 'expert' },
  'bug-plus-one': { level: 'expert' },
  'x-chain': { level: 'evil' },
  'xy-chain': { level: 'evil' },
  aic: { level: 'evil' },
  'grouped-aic': { level: 'evil' },
  'als-xz': { level: 'evil' },
  'als-xy-wing': { level: 'evil' },
  'sue-de-coq': { level: 'evil' },
  'forcing-chain': { level: 'evil' },
  'forcing-net': { level: 'evil' },
} as const satisfies Record<string, { level: Level }>;

export type TechniqueId = keyof typeof TECHNIQUES;

export const ALL_TECHNIQUE_IDS = Object.keys(TECHNIQUES) as readonly TechniqueId[];

/** Those that classic Sudoku uses. The law of leftovers is for jigsaws alone. */
export const TECHNIQUE_IDS: readonly TechniqueId[] = ALL_TECHNIQUE_IDS.filter(
  (id) => id !== 'law-of-leftovers',
);

export const isTechniqueId = (text: string): text is TechniqueId => Object.hasOwn(TECHNIQUES, text);
