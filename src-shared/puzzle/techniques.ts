import type { Level } from './levels.ts';

/** Every technique, in the order in which a learner would meet them. */
export const TECHNIQUES = {
  'full-house': { name: 'Full house', level: 'easy' },
  'hidden-single': { name: 'Hidden single', level: 'easy' },
  'naked-single': { name: 'Naked single', level: 'medium' },
  pointing: { name: 'Pointing', level: 'medium' },
  claiming: { name: 'Claiming', level: 'medium' },
  'naked-pair': { name: 'Naked pair', level: 'hard' },
  'hidden-pair': { name: 'Hidden pair', level: 'hard' },
  'naked-triple': { name: 'Naked triple', level: 'hard' },
  'hidden-triple': { name: 'Hidden triple', level: 'hard' },
  'naked-quad': { name: 'Naked quad', level: 'hard' },
  'hidden-quad': { name: 'Hidden quad', level: 'hard' },
  'x-wing': { name: 'X-Wing', level: 'expert' },
  swordfish: { name: 'Swordfish', level: 'expert' },
  jellyfish: { name: 'Jellyfish', level: 'expert' },
  skyscraper: { name: 'Skyscraper', level: 'expert' },
  'two-string-kite': { name: 'Two-string kite', level: 'expert' },
  'turbot-fish': { name: 'Turbot fish', level: 'expert' },
  'empty-rectangle': { name: 'Empty rectangle', level: 'expert' },
  'simple-colouring': { name: 'Simple colouring', level: 'expert' },
  'remote-pair': { name: 'Remote pair', level: 'expert' },
  'xy-wing': { name: 'XY-Wing', level: 'expert' },
  'xyz-wing': { name: 'XYZ-Wing', level: 'expert' },
  'w-wing': { name: 'W-Wing', level: 'expert' },
  'finned-x-wing': { name: 'Finned X-Wing', level: 'expert' },
  'sashimi-x-wing': { name: 'Sashimi X-Wing', level: 'expert' },
  'finned-swordfish': { name: 'Finned swordfish', level: 'expert' },
  'sashimi-swordfish': { name: 'Sashimi swordfish', level: 'expert' },
  'finned-jellyfish': { name: 'Finned jellyfish', level: 'expert' },
  'sashimi-jellyfish': { name: 'Sashimi jellyfish', level: 'expert' },
  'unique-rectangle-1': { name: 'Unique rectangle, type 1', level: 'expert' },
  'unique-rectangle-2': { name: 'Unique rectangle, type 2', level: 'expert' },
  'unique-rectangle-3': { name: 'Unique rectangle, type 3', level: 'expert' },
  'unique-rectangle-4': { name: 'Unique rectangle, type 4', level: 'expert' },
  'unique-rectangle-5': { name: 'Unique rectangle, type 5', level: 'expert' },
  'unique-rectangle-6': { name: 'Unique rectangle, type 6', level: 'expert' },
  'hidden-rectangle': { name: 'Hidden rectangle', level: 'expert' },
  'bug-plus-one': { name: 'BUG + 1', level: 'expert' },
  'x-chain': { name: 'X-Chain', level: 'evil' },
  'xy-chain': { name: 'XY-Chain', level: 'evil' },
  aic: { name: 'Alternating chain', level: 'evil' },
  'grouped-aic': { name: 'Grouped chain', level: 'evil' },
  'als-xz': { name: 'ALS-XZ', level: 'evil' },
  'als-xy-wing': { name: 'ALS-XY-Wing', level: 'evil' },
  'sue-de-coq': { name: 'Sue de Coq', level: 'evil' },
  'forcing-chain': { name: 'Forcing chain', level: 'evil' },
  'forcing-net': { name: 'Forcing net', level: 'evil' },
} as const satisfies Record<string, { name: string; level: Level }>;

export type TechniqueId = keyof typeof TECHNIQUES;

export const TECHNIQUE_IDS = Object.keys(TECHNIQUES) as readonly TechniqueId[];

export const isTechniqueId = (text: string): text is TechniqueId => Object.hasOwn(TECHNIQUES, text);
