import { runSuites } from '../report.ts';

process.exitCode = (await runSuites(import.meta.dirname)) === 0 ? 0 : 1;
