import type { Level } from './levels.ts';

interface Technique {
  readonly level: Level;
  /** The one kind of puzzle that has it. */
  readonly only?: 'jigsaw' | 'killer';
  /** Its level in a Killer, if that is lower: sums lead straight to cells with few candidates. */
  readonly inKiller?: Level;
}

/** Every technique, in the order in which a learner would meet them. Names are in the catalogue. */
export const TECHNIQUES = {
  'full-house': { level: 'easy' },
  'hidden-single': { level: 'easy' },
  'cage-last-cell': { level: 'easy', only: 'killer' },
  'cage-combinations': { level: 'easy', only: 'killer' },
  'rule-of-45': { level: 'easy', only: 'killer' },
  'naked-single': { level: 'medium', inKiller: 'easy' },
  pointing: { level: 'medium' },
  claiming: { level: 'medium' },
  'cage-must-hold': { level: 'medium', only: 'killer' },
  'rule-of-45-houses': { level: 'medium', only: 'killer' },
  'cage-arrangements': { level: 'medium', only: 'killer' },
  'naked-pair': { level: 'hard', inKiller: 'medium' },
  'hidden-pair': { level: 'hard', inKiller: 'medium' },
  'law-of-leftovers': { level: 'hard', only: 'jigsaw' },
  'naked-triple': { level: 'hard' },
  'hidden-triple': { level: 'hard' },
  'naked-quad': { level: 'hard' },
  'hidden-quad': { level: 'hard' },
  'cage-splitting': { level: 'hard', only: 'killer' },
  'innies-outies': { level: 'hard', only: 'killer' },
  'cage-locked-digit': { level: 'hard', only: 'killer' },
  'cage-clash': { level: 'expert', only: 'killer' },
  'innie-outie-difference': { level: 'expert', only: 'killer' },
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
  'cage-net': { level: 'evil', only: 'killer' },
  'forcing-chain': { level: 'evil' },
  'forcing-net': { level: 'evil' },
} as const satisfies Record<string, Technique>;

export type TechniqueId = keyof typeof TECHNIQUES;

export const ALL_TECHNIQUE_IDS = Object.keys(TECHNIQUES) as readonly TechniqueId[];

export const techniqueOf = (id: TechniqueId): Technique => TECHNIQUES[id];

/** Those that classic Sudoku uses. */
export const TECHNIQUE_IDS = ALL_TECHNIQUE_IDS.filter((id) => !techniqueOf(id).only);

/** Those that reason from the sums of cages. */
export const KILLER_TECHNIQUE_IDS = ALL_TECHNIQUE_IDS.filter(
  (id) => techniqueOf(id).only === 'killer',
);

export function techniqueLevel(id: TechniqueId, killer: boolean): Level {
  const { level, inKiller = level } = techniqueOf(id);
  return killer ? inKiller : level;
}

export const isTechniqueId = (text: string): text is TechniqueId => Object.hasOwn(TECHNIQUES, text);
