// Writes the puzzles that Practise starts from. Run it again when a change to the ladder makes
// practice.test.ts fail. It is seeded, and takes a few minutes.
import { writeFileSync } from 'node:fs';
import { generate } from '../../src-shared/classic/generator/generate.ts';
import { randomMinimalPuzzle } from '../../src-shared/classic/generator/minimal-puzzles.ts';
import { PARTNERS } from '../../src-shared/classic/generator/symmetry.ts';
import { stepsBeyondSingles } from '../../src-shared/logic/beyond-singles.ts';
import { filledCount, gridStringOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import { TECHNIQUE_IDS, TECHNIQUES, type TechniqueId } from '../../src-shared/puzzle/techniques.ts';
import { createRandom } from '../../src-shared/random.ts';

const FILE = new URL('../../src-shared/classic/practice-bank.json', import.meta.url);
const PER_TECHNIQUE = 6;
/** Evil techniques are slow to search for, but none of them is rare. */
const EVIL_ATTEMPTS = 3000;
const MOST_ATTEMPTS = 400_000;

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
const random = createRandom('practice');
for (
  let count = 0;
  count < MOST_ATTEMPTS && (count < EVIL_ATTEMPTS || lacking().length > 0);
  count++
) {
  const { givens } = randomMinimalPuzzle(PARTNERS.none, random);
  const met = new Set<TechniqueId>();
  let earlier = 0;
  for (const { position, step } of stepsBeyondSingles(
    CLASSIC,
    givens,
    count < EVIL_ATTEMPTS ? 'evil' : 'expert',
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
