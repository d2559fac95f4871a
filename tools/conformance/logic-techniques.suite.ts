import { readFileSync } from 'node:fs';
import { cellAt } from '../../src-shared/classic/cells.ts';
import { verdictOf } from '../../src-shared/classic/solver/verdict.ts';
import { usesOf } from '../../src-shared/logic/explain.ts';
import { candidateGridOf } from '../../src-shared/puzzle/candidate-grid.ts';
import type { Candidate } from '../../src-shared/puzzle/cells.ts';
import { gridOf } from '../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { TechniqueId } from '../../src-shared/puzzle/techniques.ts';
import { dataPath } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { allOf, noneOf, shareOf } from './rows.ts';

/** HoDoKu's codes for the techniques that Nonet has. */
const TECHNIQUES: Readonly<Record<string, TechniqueId | undefined>> = {
  '0000': 'full-house',
  '0002': 'hidden-single',
  '0003': 'naked-single',
  '0100': 'pointing',
  '0101': 'claiming',
  '0200': 'naked-pair',
  '0201': 'naked-triple',
  '0202': 'naked-quad',
  '0210': 'hidden-pair',
  '0211': 'hidden-triple',
  '0212': 'hidden-quad',
  '0300': 'x-wing',
  '0301': 'swordfish',
  '0302': 'jellyfish',
  '0310': 'finned-x-wing',
  '0311': 'finned-swordfish',
  '0312': 'finned-jellyfish',
  '0320': 'sashimi-x-wing',
  '0321': 'sashimi-swordfish',
  '0322': 'sashimi-jellyfish',
  '0400': 'skyscraper',
  '0401': 'two-string-kite',
  '0402': 'empty-rectangle',
  '0403': 'turbot-fish',
  '0500': 'simple-colouring',
  '0501': 'simple-colouring',
  '0600': 'unique-rectangle-1',
  '0601': 'unique-rectangle-2',
  '0602': 'unique-rectangle-3',
  '0603': 'unique-rectangle-4',
  '0604': 'unique-rectangle-5',
  '0605': 'unique-rectangle-6',
  '0606': 'hidden-rectangle',
  '0610': 'bug-plus-one',
  '0701': 'x-chain',
  '0702': 'xy-chain',
  '0703': 'remote-pair',
  '0708': 'aic',
  '0800': 'xy-wing',
  '0801': 'xyz-wing',
  '0803': 'w-wing',
  '0901': 'als-xz',
  '0902': 'als-xy-wing',
  '1101': 'sue-de-coq',
};

/** `436 257` is 4 in r3c6 and 2 in r5c7. */
const candidatesIn = (list: string): Candidate[] =>
  (list.match(/\d{3}/g) ?? []).map(([digit, row, column]) => ({
    cell: cellAt(Number(row) - 1, Number(column) - 1),
    digit: Number(digit),
  }));

const covers = (found: readonly Candidate[], wanted: readonly Candidate[]): boolean =>
  wanted.every((a) => found.some((b) => a.cell === b.cell && a.digit === b.digit));

/** HoDoKu's regression library. `--verbose` prints the lines that fail. */
export default function* suite(flags: readonly string[]): Iterable<Row> {
  const count = { wanted: 0, found: 0, forbidden: 0, avoided: 0, steps: 0, unsound: 0 };
  for (const line of readFileSync(dataPath('techniques/reglib-1.3.txt'), 'utf8').split(/\r?\n/)) {
    if (!line.startsWith(':')) continue;
    const [, code, , grid, removed, eliminations, placements] = line.split(':');
    const technique = TECHNIQUES[code.split('-')[0]];
    if (!technique) continue;

    const verdict = verdictOf(gridOf(grid.replace(/\+\d/g, '.')));
    const position = candidateGridOf(CLASSIC, gridOf(grid.replaceAll('+', '')), {
      unique: verdict.status === 'unique',
      removed: candidatesIn(removed),
    });
    const uses = usesOf(CLASSIC, position, technique);
    const out = uses.flatMap((step) => step.eliminations);
    const placed = uses.flatMap((step) => step.placements);

    const mustFind = !code.endsWith('-x');
    const passed = mustFind
      ? covers(out, candidatesIn(eliminations)) && covers(placed, candidatesIn(placements))
      : uses.length === 0;
    count[mustFind ? 'wanted' : 'forbidden']++;
    if (passed) count[mustFind ? 'found' : 'avoided']++;
    else if (flags.includes('--verbose')) console.error(line);

    if (verdict.status !== 'unique') continue;
    const isTrue = ({ cell, digit }: Candidate): boolean => verdict.solution[cell] === digit;
    count.steps += uses.length;
    count.unsound += out.filter(isTrue).length + placed.filter((one) => !isTrue(one)).length;
  }

  yield shareOf('HoDoKu regression positions that pass', count.found, count.wanted, 'higher', 98);
  yield allOf('Must-not-find positions where nothing is found', count.avoided, count.forbidden);
  yield noneOf('Wrong conclusions among all the uses found', count.unsound, count.steps);
}
