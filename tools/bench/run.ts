import { cpus } from 'node:os';
import { runSuites } from '../report.ts';

const { electron, node } = process.versions;
console.log(`${cpus().length} cores of ${cpus()[0].model}; Electron ${electron}, Node ${node}`);

// Timings vary from run to run, so a missed target is reported and fails nothing.
const rows = await runSuites(import.meta.dirname, async function* (_, measure) {
  for await (const row of measure()) {
    yield { ...row, result: row.met === undefined ? '' : row.met ? 'ok' : 'MISS' };
  }
});
const misses = rows.filter(({ met }) => met === false).length;
console.log(misses === 0 ? '\nNo target was missed.' : `\nTargets missed: ${misses}.`);
