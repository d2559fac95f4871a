import fc from 'fast-check';
import { expect, it } from 'vitest';
import { HEURISTICS } from './ids.ts';
import { listingOf } from './listings.ts';
import { SAMPLES } from './samples.ts';
import { runListing } from './testing/listing-runner.ts';
import { anyPuzzle, COMPLETE, finished } from './testing/runs.ts';

const { lookAhead, noSolution, firstSteps } = SAMPLES;

it.each(COMPLETE)(
  'the listing of %s, run as it is worded, does what the algorithm does',
  (algorithm) => {
    const agrees = fc.property(anyPuzzle, (puzzle) => {
      expect(finished(puzzle, algorithm)).toMatchObject(
        runListing(listingOf({ algorithm }), puzzle, 1),
      );
    });
    fc.assert(agrees, {
      seed: 2,
      numRuns: 12,
      examples: [[noSolution.puzzle], [lookAhead.puzzle]],
    });
  },
);

it('so does the listing of each choice of heuristics', () => {
  const choices = [0, 1, 2, 3, 4, 5, 6].map((bits) =>
    HEURISTICS.filter((_, at) => bits & (1 << at)),
  );
  const nodes = choices.map((heuristics) => {
    const run = finished(lookAhead.puzzle, 'heuristics', { heuristics });
    const listing = listingOf({ algorithm: 'heuristics', heuristics });
    expect(run, heuristics.join()).toMatchObject(runListing(listing, lookAhead.puzzle, 1));
    return run.nodes;
  });
  expect(nodes[0]).toBe(finished(lookAhead.puzzle, 'forward-checking').nodes);
  expect(new Set(nodes).size).toBeGreaterThan(3);
});

it('so does the listing of annealing, through a reheating', () => {
  const run = finished(firstSteps.puzzle, 'annealing', { seed: 3 });
  expect(run.nodes).toBeGreaterThan(1000);
  expect(run).toMatchObject(
    runListing(listingOf({ algorithm: 'annealing' }), firstSteps.puzzle, 3),
  );
});

it('a listing that fails inside its loop finds no solution', () => {
  const [search, solved, wipedOut, take, each, place, ...rest] = listingOf({
    algorithm: 'forward-checking',
  });
  const wrong = [search, solved, take, each, place, [2, wipedOut[1]] as const, ...rest];
  expect(runListing(wrong, lookAhead.puzzle, 1).status).toBe('impossible');
});
