// Fits the ranking of fixes by maximum likelihood to planted slips, and writes model.json.
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { unrankedFixes, type UnrankedFix } from '../../src-shared/classic/solver/typos/find.ts';
import type { Model, Weights } from '../../src-shared/classic/solver/typos/plausibility.ts';
import { PLANT_KINDS, PLANTS, restores } from '../../src-shared/classic/testing/plant-typos.ts';
import type { Grid } from '../../src-shared/puzzle/grid.ts';
import { createRandom, pick, shuffled } from '../../src-shared/random.ts';
import { easyOrMinimal, generated, hardMinimal, paddedAtRandom, rated } from './puzzles.ts';

const TARGET = resolve(import.meta.dirname, '../../src-shared/classic/solver/typos/model.json');
const SETTERS = 5;
/** The weights of a puzzle that lacks a row come after the setters'. */
const PARTIAL = SETTERS;
const STEPS = 4000;
const BATCH = 128;
const RATE = 0.08;
const SHRINKAGE = 0.0001;

/** A missed clue has the most rivals, and so teaches the most. */
const KINDS = [
  ...PLANT_KINDS,
  'wrong digit',
  ...Array<'missed clue'>(5).fill('missed clue'),
] as const;
const SLIPS_A_PUZZLE = 2;

const random = createRandom('fit');
const someOf = (grids: Grid[], count: number): Grid[] => shuffled(grids, random).slice(0, count);
const puzzles = [
  ...easyOrMinimal('fit', 1500),
  ...paddedAtRandom('fit', 900),
  ...generated('fit', 600, 'none'),
  ...generated('fit', 900, 'rotational'),
  ...generated('fit', 120, 'mirror'),
  ...someOf(rated('fit'), 600),
  ...someOf(hardMinimal('fit'), 120),
];

/** For each slip that has rivals, the fixes with the true one first. */
const planted = puzzles.flatMap((givens) =>
  Array.from({ length: SLIPS_A_PUZZLE }, (): UnrankedFix[] => {
    const fixes = unrankedFixes(PLANTS[pick(KINDS, random)](givens, random));
    const truth = fixes.find(({ fix }) => restores(fix, givens));
    return truth ? [truth, ...fixes.filter((other) => other !== truth)] : [];
  }).filter((fixes) => fixes.length > 1),
);

const names = [...new Set(planted.flat().flatMap(({ traits }) => Object.keys(traits)))];

/** One fix under one set of weights: a term of the sum that is its odds. */
interface Term {
  readonly isTrue: boolean;
  readonly offset: number;
  readonly logChance: number;
  readonly values: Float64Array;
}

const cases = planted.map((fixes) =>
  fixes.flatMap(({ fix, chance, traits }, rank): Term[] => {
    const values = Float64Array.from(names, (name) => traits[name] ?? 0);
    const sets = fix.retype.length > 0 ? [PARTIAL] : [...Array(SETTERS).keys()];
    const logChance = Math.log(chance);
    return sets.map((set) => ({
      isTrue: rank === 0,
      offset: set * names.length,
      logChance,
      values,
    }));
  }),
);

const weights = Float64Array.from(
  { length: (SETTERS + 1) * names.length },
  () => random.below(1001) / 1000 - 0.5,
);

/** Adds the slope of a case's loss to `slope`, and gives the loss. */
function addSlope(terms: readonly Term[], slope: Float64Array): number {
  const odds = terms.map(({ offset, logChance, values }) => {
    let logOdds = logChance;
    for (let at = 0; at < values.length; at++) logOdds += weights[offset + at] * values[at];
    return Math.exp(logOdds);
  });
  const all = odds.reduce((sum, value) => sum + value);
  const ofTruth = odds.reduce((sum, value, nth) => sum + (terms[nth].isTrue ? value : 0), 0);
  terms.forEach(({ isTrue, offset, values }, nth) => {
    const pull = odds[nth] / all - (isTrue ? odds[nth] / ofTruth : 0);
    for (let at = 0; at < values.length; at++) slope[offset + at] += pull * values[at];
  });
  return Math.log(all / ofTruth);
}

// Adam (Kingma and Ba, 2015), at a rate that falls to nothing.
const means = new Float64Array(weights.length);
const squares = new Float64Array(weights.length);
for (let step = 1; step <= STEPS; step++) {
  const slope = new Float64Array(weights.length);
  for (let nth = 0; nth < BATCH; nth++) addSlope(pick(cases, random), slope);
  slope.forEach((sum, at) => {
    const gradient = sum / BATCH + SHRINKAGE * weights[at];
    means[at] += 0.1 * (gradient - means[at]);
    squares[at] += 0.001 * (gradient ** 2 - squares[at]);
    const scale = Math.sqrt(squares[at] / (1 - 0.999 ** step)) + 1e-8;
    weights[at] -= (RATE * (1 - step / STEPS) * means[at]) / (1 - 0.9 ** step) / scale;
  });
}

const weightsOf = (set: number): Weights =>
  Object.fromEntries(
    names
      .map((name, at) => [name, Number(weights[set * names.length + at].toFixed(2))] as const)
      .filter(([, weight]) => weight !== 0),
  );

const model: Model = {
  setters: Array.from({ length: SETTERS }, (_, set) => weightsOf(set)),
  partial: weightsOf(PARTIAL),
};
writeFileSync(TARGET, `${JSON.stringify(model, null, 2)}\n`);

const unused = new Float64Array(weights.length);
const loss = cases.reduce((sum, terms) => sum + addSlope(terms, unused), 0) / cases.length;
console.log(
  `Fitted to ${cases.length} slips in ${puzzles.length} puzzles. Loss: ${loss.toFixed(3)}.`,
);
