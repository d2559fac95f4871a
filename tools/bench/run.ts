import { cpus } from 'node:os';
import { runSuites } from '../report.ts';

const { electron, node } = process.versions;
console.log(`${cpus().length} cores of ${cpus()[0].model}; Electron ${electron}, Node ${node}`);

// Timings vary from run to run, so a missed target is reported and fails nothing.
await runSuites(import.meta.dirname);
