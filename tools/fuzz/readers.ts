import { writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { readPuzzles } from '../../src-shared/formats/read.ts';
import { damagedFile, flawIn, readInChunks } from '../../src-shared/formats/testing/mutations.ts';
import { createRandom, type Random } from '../../src-shared/random.ts';
import { errorText } from '../../src-shared/text/index.ts';
import { counted } from '../../src-shared/text/wording.ts';

/** Of processor time, for a file of a few kilobytes: only a runaway pattern takes this long. */
const SLOW_MS = 250;

async function faultWith(bytes: Uint8Array, random: Random): Promise<string | undefined> {
  const before = process.cpuUsage();
  const whole = await readPuzzles(bytes);
  const milliseconds = process.cpuUsage(before).user / 1000;
  if (milliseconds > SLOW_MS) return `It took ${Math.round(milliseconds)} ms.`;
  const size = 1 + random.below(300);
  const isSame = isDeepStrictEqual(await readInChunks(bytes, size), whole);
  return flawIn(whole) ?? (isSame ? undefined : `It reads differently in chunks of ${size}.`);
}

const { values } = parseArgs({
  options: { runs: { type: 'string', default: '100000' }, seed: { type: 'string', default: '1' } },
});
let finds = 0;
for (let run = 0; run < Number(values.runs); run++) {
  const random = createRandom(`${values.seed} ${run}`);
  const bytes = damagedFile(random);
  const fault = await faultWith(bytes, random).catch(
    (error: unknown) => `It threw: ${errorText(error)}`,
  );
  if (!fault) continue;
  const path = join(tmpdir(), `nonet-fuzz-${values.seed}-${run}.txt`);
  writeFileSync(path, bytes);
  console.log(`${path}: ${fault}`);
  finds++;
}
console.log(`${counted(Number(values.runs), 'damaged file')}, ${counted(finds, 'find')}.`);
process.exitCode = finds === 0 ? 0 : 1;
