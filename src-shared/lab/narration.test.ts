import { expect, it } from 'vitest';
import { frameOf } from './frame.ts';
import { ALGORITHM_IDS, type Heuristic } from './ids.ts';
import { listingOf } from './listings.ts';
import { narrate } from './narration.ts';
import { advance, startSearch } from './run.ts';
import { SAMPLES } from './samples.ts';
import { setupOf } from './testing/runs.ts';

function story(...parts: Parameters<typeof setupOf>) {
  const setup = setupOf(...parts);
  const search = startSearch(setup);
  const told = [narrate(setup, frameOf(search))];
  while (search.progress.status === 'running') {
    advance(search, 1);
    told.push(narrate(setup, frameOf(search)));
  }
  return told;
}

it.each(ALGORITHM_IDS)('lights exactly one line of %s at every step', (algorithm) => {
  const phases = [SAMPLES.mustGuess, SAMPLES.shaken, SAMPLES.noSolution].flatMap(({ puzzle }) =>
    story(puzzle, algorithm, { budget: 700 }).map(({ phase }) => phase),
  );
  for (const phase of new Set(phases)) {
    const lit = listingOf({ algorithm }).filter(([, , ...lights]) => lights.includes(phase));
    expect(lit, phase).toHaveLength(1);
  }
});

it.each(ALGORITHM_IDS)('words each kind of step of %s', (algorithm) => {
  const firsts = new Map<string, string>();
  for (const { phase, sentence } of story(SAMPLES.mustGuess.puzzle, algorithm, { budget: 700 })) {
    if (!firsts.has(phase)) firsts.set(phase, sentence);
  }
  expect(Object.fromEntries(firsts)).toMatchSnapshot();
});

it('gives only the reasons of the heuristics that are on', () => {
  const first = (...heuristics: Heuristic[]) =>
    story(SAMPLES.mustGuess.puzzle, 'heuristics', { heuristics, budget: 2 })[1].sentence;
  expect(first()).toMatch(/is next in order\. Try \d\./);
  expect(first('lcv')).toMatch(/is next in order.*least constraining/);
  expect(first('degree')).toMatch(/^No cell has more empty peers/);
  expect(first('mrv')).not.toMatch(/empty peers|constraining/);
});

it('tells a spent budget from a proof', () => {
  const ending = (budget: number) =>
    story(SAMPLES.noSolution.puzzle, 'humanised', { budget }).at(-1)?.sentence;
  expect(ending(5)).toBe('Cut off after 5 nodes. That does not show whether there is a solution.');
  expect(ending(99)).toBe('Every choice failed, after 29 nodes. That proves there is no solution.');
});
