import { runSuites } from '../report.ts';
import RECORDED from './recorded.json' with { type: 'json' };
import { againstRecords, type Records } from './records.ts';
import { whereDataIsPresent } from './rows.ts';

const BY_SUITE: Partial<Record<string, Records>> = RECORDED;

/** A suite that measures more with `--all` has other records for that. */
const recordsOf = (suite: string): Records =>
  (process.argv.includes('--all') ? BY_SUITE[`${suite} --all`] : undefined) ??
  BY_SUITE[suite] ??
  {};

const rows = await runSuites(import.meta.dirname, (name, measure) =>
  againstRecords(whereDataIsPresent(measure), recordsOf(name)),
);

const skips = new Set(rows.flatMap(({ skipped }) => skipped ?? []));
const failures = rows.filter(({ failed }) => failed).length;
const knownMisses = rows.filter(({ failed, met }) => !failed && met === false).length;
const measured = rows.filter(({ skipped }) => !skipped).length;

console.log();
for (const skip of skips) console.log(`Skipped. ${skip}`);
if (skips.size > 0) console.log('Set NONET_DATA to the folder that holds the reference data.\n');
console.log(
  `Rows measured: ${measured}. Failed: ${failures}. Known misses of a target: ${knownMisses}.`,
);
if (failures > 0) console.log('The recorded figures are in tools/conformance/recorded.json.');
process.exitCode = failures === 0 ? 0 : 1;
