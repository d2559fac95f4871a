import { generate } from '../../src-shared/classic/generator/generate.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { LEVELS } from '../../src-shared/puzzle/levels.ts';
import { faultsOf } from '../../src-shared/testing/generated-faults.ts';
import type { Row } from '../report.ts';
import { allOf } from './rows.ts';

const COUNT = 1000;

export default function* generatorSuite(): Iterable<Row> {
  for (const level of LEVELS) {
    const sound = new Set<string>();
    for (let seed = 0; seed < COUNT; seed++) {
      const puzzle = generate({ level, seed: `conformance ${seed}` });
      if (faultsOf(puzzle, level).length === 0) sound.add(gridStringOf(puzzle.givens));
    }
    yield allOf(`Unique, ${level}, symmetric, in range and all different`, sound.size, COUNT);
  }
}
