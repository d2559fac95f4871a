// The photo reader from file to readings. Each start is a fresh process, as for `nonet scan`.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { decodeImage } from '../../src-main/features/scan/decode.ts';
import { reviewImage } from '../../src-main/features/scan/scan-image.ts';
import { fileOf, photograph } from '../../src-main/features/scan/testing/camera.ts';
import { durationText } from '../../src-shared/text/wording.ts';
import { dataPath } from '../reference-data.ts';
import type { Row, Suite } from '../report.ts';
import { PHOTO_SETS, photosOf } from '../training/photos.ts';
import { median, millisecondsOf, percentile } from './statistics.ts';

const ROOT = resolve(import.meta.dirname, '../..');

const timeRow = (name: string, milliseconds: number, limit: number): Row => ({
  name,
  measured: durationText(milliseconds),
  target: `under ${limit / 1000} s`,
  met: milliseconds < limit,
});

const commandTime = (path: string): number =>
  millisecondsOf(() => {
    const words = [join(ROOT, 'out/cli/nonet.js'), 'scan', path];
    const { status, stderr } = spawnSync(process.execPath, words);
    // Status 1 says only that the grid is no proper puzzle, as none in the pen set is.
    if (status !== 0 && status !== 1) throw new Error(String(stderr));
  });

async function reviewTime(file: Uint8Array): Promise<number> {
  const start = performance.now();
  const { grids } = await reviewImage(file);
  if (grids.length === 0) throw new Error('The benchmark found no grid in a photo.');
  return performance.now() - start;
}

const suite: Suite = async function* () {
  const photos = PHOTO_SETS.flatMap((set) => photosOf(set).filter((_, at) => at % 20 === 0));
  const times: number[] = [];
  for (const { path } of photos) times.push(await reviewTime(readFileSync(path)));
  yield timeRow(`A photo to its review, median of ${times.length}`, median(times), 1000);
  yield timeRow('The same, 95th percentile', percentile(times, 0.95), 1000);
  const starts = photos.filter((_, at) => at % 4 === 0).map(({ path }) => commandTime(path));
  yield timeRow(`nonet scan, whole process, median of ${starts.length}`, median(starts), 1000);

  const variants = readdirSync(dataPath('photos/variants')).sort();
  for (const [prefix, name] of [
    ['killer', 'A Killer screenshot'],
    ['jigsaw', 'A jigsaw photo'],
  ]) {
    const each: number[] = [];
    for (const file of variants.filter((one, at) => one.startsWith(prefix) && at % 3 === 0)) {
      each.push(await reviewTime(readFileSync(dataPath('photos/variants', file))));
    }
    yield timeRow(`${name} to its review, median of ${each.length}`, median(each), 2000);
  }

  const page = await decodeImage(readFileSync(photosOf('pasted-handwriting')[0].path));
  const large = await fileOf(photograph(page, { width: 4000, height: 3000, degrees: 3 }), 'jpeg');
  yield timeRow('12 megapixels to its review', await reviewTime(large), 2000);
  const folder = mkdtempSync(join(tmpdir(), 'nonet-bench-'));
  try {
    const path = join(folder, 'large.jpg');
    writeFileSync(path, large);
    yield timeRow(
      '12 megapixels, nonet scan, median of 3',
      median([path, path, path].map(commandTime)),
      2000,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }

  const built = readdirSync(join(ROOT, 'out'), { recursive: true, withFileTypes: true });
  const sizes = built
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => statSync(join(parentPath, name)).size);
  const megabytes = sizes.reduce((total, size) => total + size, 0) / 1e6;
  yield {
    name: 'All built files, with the model and the decoders',
    measured: `${megabytes.toFixed(1)} MB`,
    target: 'under 25 MB',
    met: megabytes < 25,
  };
};

export default suite;
