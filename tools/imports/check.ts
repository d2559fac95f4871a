// Checks who imports whom. dependency-cruiser, knip and ESLint's plugins each miss a case:
// type-only imports (in Svelte files, or at all), or a circle that passes through a subfolder.
import { globSync, readFileSync } from 'node:fs';
import { importProblems } from './problems.ts';

const paths = globSync('{src-main,src-renderer,src-shared,tools}/**/*.{ts,mjs,svelte}');
const problems = importProblems(
  Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(path, 'utf8')])),
);
for (const problem of problems) console.error(problem);
console.log(`Imports of ${paths.length} files: ${problems.length} to fix.`);
if (problems.length > 0 || paths.length === 0) process.exitCode = 1;
