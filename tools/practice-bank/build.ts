// Writes the puzzles that Practise starts from. Run it again when a change to the ladder makes
// practice.test.ts fail. It is seeded, and takes a few minutes.
import { writeFileSync } from 'node:fs';
import { freshDrafts } from '../../src-shared/classic/generator/drafts.ts';
import { generate } from '../../src-shared/classic/generator/generate.ts';
import { PARTNERS } from '../../src-shared/classic/generator/symmetry.ts';
import { stallsOf } from '../../src-shared/logic/stalls.ts';
import { filledCount, gridStringOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from '../../src-shared/puzzle/techniques.ts';
import { createRandom } from '../../src-shared/random.ts';

const FILE = new URL('../../src-shared/classic/practice-bank.json', import.meta.url);
const PER_TECHNIQUE = 6;
/** Evil techniques are slow to search for, but none of them is rare. */
const EVIL_DRAFTS = 3000;
const MOST_DRAFTS = 400_000;

interface Entry {
  readonly givens: GridString;
  /** Lower is better for a learner. */
  readonly clutter: number;
}

const bank = new Map<TechniqueId, Entry[]>(TECHNIQUE_IDS.map((id) => [id, []]));
const entriesOf = (id: TechniqueId): Entry[] => bank.get(id) ?? [];

function offer(id: TechniqueId, entry: Entry): void {
  const best = [...entriesOf(id), entry].sort((a, b) => a.clutter - b.clutter);
  bank.set(id, best.slice(0, PER_TECHNIQUE));
}

// Singles are practised on the gentle puzzles where a learner meets them.
for (const technique of ['full-house', 'hidden-single', 'naked-single'] as const) {
  for (let seed = 0; seed < PER_TECHNIQUE; seed++) {
    const { level } = TECHNIQUES[technique];
    const { givens } = generate({ level, technique, seed: `${technique} ${seed}` });
    offer(technique, { givens: gridStringOf(givens), clutter: 0 });
  }
}

const lacking = (): TechniqueId[] =>
  TECHNIQUE_IDS.filter((id) => entriesOf(id).length < PER_TECHNIQUE);
const drafts = freshDrafts(PARTNERS.none, createRandom('practice'));
for (let count = 0; count < MOST_DRAFTS && (count < EVIL_DRAFTS || lacking().length > 0); count++) {
  const { givens } = drafts.next().value;
  const met = new Set<TechniqueId>();
  let earlier = 0;
  for (const { position, step } of stallsOf(
    CLASSIC,
    givens,
    count < EVIL_DRAFTS ? 'evil' : 'expert',
  )) {
    // The best example has few unexplained gaps in its notes, is short, and has a half-full board.
    const clutter = earlier + 10 * step.rating + Math.abs(filledCount(position.grid) - 48) / 4;
    if (!met.has(step.technique)) offer(step.technique, { givens: gridStringOf(givens), clutter });
    met.add(step.technique);
    earlier += step.eliminations.length;
  }
}

const lines = TECHNIQUE_IDS.map((id) => [id, entriesOf(id).map(({ givens }) => givens)]);
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
for (const id of lacking()) console.log(`Only ${entriesOf(id).length} puzzles need ${id}.`);
