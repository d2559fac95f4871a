// The photo reader on Killers, jigsaws and other sizes. `--verbose` names each miss.
import { readFileSync } from 'node:fs';
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { loadNetworks } from '../../src-main/features/scan/network.ts';
import { gridOf } from '../../src-shared/puzzle/grid.ts';
import { judgeOf } from '../../src-shared/scan/judge.ts';
import { readPicture } from '../../src-shared/scan/read-picture.ts';
import { dataPath } from '../reference-data.ts';
import type { Row, Rows } from '../report.ts';
import { recordsIn } from '../variant-records.ts';
import { noneOf, shareOf, whereDataIsPresent } from './rows.ts';
import { faultsIn, STAND_INS, type Shown } from './scan-variant-pictures.ts';

async function* real(prefix: string): AsyncGenerator<Shown> {
  for (const { file = '', puzzle, rules } of recordsIn('photos/variants/labels.jsonl')) {
    if (!file.startsWith(prefix)) continue;
    const picture = await decodeImage(readFileSync(dataPath('photos/variants', file)));
    yield { name: file, picture, rules, puzzle, attempt: puzzle, hasNotes: prefix === 'six' };
  }
}

async function* rowsFor(
  name: string,
  pictures: AsyncIterable<Shown>,
  target?: number,
): AsyncGenerator<Row> {
  let [count, exact, unnoticed] = [0, 0, 0];
  for await (const shown of pictures) {
    const reading = readPicture(shown.picture, await loadNetworks()).at(0);
    const faults = faultsIn(reading, shown);
    const isWarnedOf =
      !reading ||
      reading.doubts.length + reading.printDoubts.length > 0 ||
      !judgeOf(reading.rules).solutionOf(gridOf(reading.puzzle));
    count++;
    if (faults.length === 0) exact++;
    else if (!isWarnedOf) unnoticed++;
    if (faults.length > 0 && process.argv.includes('--verbose')) {
      console.log(`${shown.name}${isWarnedOf ? '' : ', with no warning'}: ${faults.join('; ')}`);
    }
  }
  yield shareOf(`${name}: exactly right`, exact, count, 'higher', target);
  yield noneOf(`${name}: wrong, with no flag or warning`, unnoticed, count);
}

export default (): Rows =>
  whereDataIsPresent(
    () => rowsFor('Killer screenshots', real('killer'), 85),
    () => rowsFor('Jigsaw photos', real('jigsaw'), 90),
    () => rowsFor('6×6 screenshots', real('six')),
    ...Object.entries(STAND_INS).map(
      ([name, pictures]) =>
        () =>
          rowsFor(name, pictures()),
    ),
  );
