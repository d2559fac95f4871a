// Writes the puzzles from which the generator walks to the rarest techniques. Run it again when a
// change to the ladder makes generate.test.ts fail. It is seeded, and takes several minutes.
import { writeFileSync } from 'node:fs';
import { searchFor } from '../../src-shared/classic/generator/search.ts';
import { gridStringOf, type GridString } from '../../src-shared/puzzle/grid.ts';
import { SYMMETRIES, type Symmetry } from '../../src-shared/puzzle/puzzle-request.ts';
import { TECHNIQUES, type TechniqueId } from '../../src-shared/puzzle/techniques.ts';
import { createRandom } from '../../src-shared/random.ts';

const FILE = new URL('../../src-shared/classic/generator/rare-starts.json', import.meta.url);
const STARTS_EACH = 2;

/** Too rare for a search from random puzzles to find in a second or two. */
const RARE: readonly TechniqueId[] = [
  'naked-quad',
  'hidden-quad',
  'jellyfish',
  'finned-jellyfish',
  'sashimi-jellyfish',
  'unique-rectangle-5',
  'forcing-net',
];

function startsFor(technique: TechniqueId, symmetry: Symmetry): GridString[] {
  const { level } = TECHNIQUES[technique];
  const starts: GridString[] = [];
  for (let seed = 0; starts.length < STARTS_EACH; seed++) {
    const random = createRandom(`${technique} ${symmetry} ${seed}`);
    const puzzle = searchFor({ level, seed, symmetry, technique }, random, 500_000);
    console.log(`${technique}, ${symmetry}: ${puzzle ? gridStringOf(puzzle.givens) : 'none yet'}`);
    if (puzzle) starts.push(gridStringOf(puzzle.givens));
  }
  return starts;
}

const entries = RARE.map((technique) => [
  technique,
  Object.fromEntries(SYMMETRIES.map((symmetry) => [symmetry, startsFor(technique, symmetry)])),
]);
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
