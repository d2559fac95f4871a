import { Failure } from '../failure.ts';
import { cellName } from '../puzzle/cells.ts';
import { gridOf, repeatedCells } from '../puzzle/grid.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { message } from '../text/message.ts';
import { Annealing } from './algorithms/annealing.ts';
import { Backtracking } from './algorithms/backtracking.ts';
import { DancingLinks } from './algorithms/dancing-links.ts';
import { ForwardChecking } from './algorithms/forward-checking.ts';
import { Heuristics } from './algorithms/heuristics.ts';
import { Humanised } from './algorithms/humanised.ts';
import { Improved } from './algorithms/improved.ts';
import type { AlgorithmId } from './ids.ts';
import type { Search, Setup } from './search.ts';

const ALGORITHMS: Readonly<Record<AlgorithmId, new (setup: Setup) => Search>> = {
  backtracking: Backtracking,
  improved: Improved,
  humanised: Humanised,
  'forward-checking': ForwardChecking,
  heuristics: Heuristics,
  'dancing-links': DancingLinks,
  annealing: Annealing,
};

/** The algorithms never look at the clues again, so they would "solve" a grid with a repeat. */
export function refuseRepeats(puzzle: Setup['puzzle']): void {
  const repeats = repeatedCells(CLASSIC, gridOf(puzzle));
  if (repeats.length === 0) return;
  const cells = repeats.map((cell) => cellName(CLASSIC, cell));
  throw new Failure('invalid', message('lab.cluesRepeat', { cells }));
}

/** For a puzzle that has passed `refuseRepeats`. */
export const startSearch = (setup: Setup): Search => new ALGORITHMS[setup.algorithm](setup);

/** Takes so many steps, or fewer if the run ends first. */
export function advance(search: Search, steps: number): void {
  const { progress } = search;
  const { budget } = search.setup;
  let taken = 0;
  for (; taken < steps && progress.status === 'running' && progress.nodes < budget; taken++) {
    search.step();
  }
  progress.steps += taken;
  if (progress.status === 'running' && progress.nodes >= budget) progress.status = 'budget';
}

/** A copy that goes on exactly as the original would. */
export function cloneOf(search: Search): Search {
  // Built by its own constructor, the copy has the shape that the engine has compiled for.
  const copy = startSearch(search.setup);
  copyFields(search, copy);
  return copy;
}

function copyFields(source: object, target: object): void {
  for (const [key, value] of Object.entries(source) as [string, unknown][]) {
    if (key === 'setup' || Array.isArray(value) || typeof value !== 'object' || value === null) {
      Reflect.set(target, key, value);
    } else if (ArrayBuffer.isView(value)) {
      (Reflect.get(target, key) as Float64Array).set(value as Float64Array);
    } else if ('clone' in value && typeof value.clone === 'function') {
      Reflect.set(target, key, value.clone());
    } else {
      copyFields(value, Reflect.get(target, key) as object);
    }
  }
}
