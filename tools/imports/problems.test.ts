import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { importProblems } from './problems.ts';
import { importsOf } from './read-imports.ts';

/** Each argument is `file > what it imports`. */
function problemsWith(...imports: string[]) {
  const files = {};
  for (const [from, to] of imports.map((each) => each.split(' > '))) {
    const specifier = to.includes('.') ? `./${posix.relative(posix.dirname(from), to)}` : to;
    files[from] = `${files[from] ?? ''}import '${specifier}';\n`;
  }
  return importProblems(files);
}

const SCRIPT = `
  import a from './static.ts';
  import type { B } from './type.ts';
  export { c } from './re-export.ts';
  const words = \`\${a} import('./in-a-string.ts')\`;
  const load = () => import('./dynamic.ts');
  let d: import('./inline-type.ts').D;
  // import e from './in-a-comment.ts';
`;
const IN_SCRIPT = ['dynamic', 'inline-type', 're-export', 'static', 'type'].map(
  (name) => `a/${name}.ts`,
);

test('every kind of import is read, in TypeScript and in Svelte', () => {
  const read = (path, text) =>
    importsOf(path, text)
      .map(({ to }) => to)
      .sort();
  expect(read('a/file.ts', SCRIPT)).toEqual(IN_SCRIPT);
  const markup = `<p>It's {#await import('../b/Late.svelte') then Late}{Late}{/await}</p>`;
  expect(read('a/File.svelte', `<script lang="ts" module>${SCRIPT}</script>${markup}`)).toEqual([
    ...IN_SCRIPT,
    'b/Late.svelte',
  ]);
});

test.each([
  ['src-shared/a.ts > src-main/a.ts', 'no other part'],
  ['src-main/a.ts > src-renderer/a.ts', 'only over IPC'],
  ['src-renderer/a.ts > src-main/a.ts', 'only over IPC'],
  ['src-main/a.ts > tools/a.ts', 'tools/'],
  ['src-main/a.ts > src-shared/testing/a.ts', 'test code'],
  ['src-shared/a.ts > node:fs', 'Only src-main'],
  ['src-renderer/a.ts > path', 'Only src-main'],
  ['src-renderer/a.ts > electron', 'Only src-main'],
  ['src-main/features/play/handlers.ts > electron', 'use Electron'],
  ['src-main/store/a.ts > src-main/shell/log.ts', 'use Electron'],
  ['src-renderer/screens/lab/a.ts > src-renderer/screens/solve/a.ts', 'or a screen'],
  ['src-renderer/screens/lab/a.ts > src-renderer/shell/a.ts', 'or a screen'],
  ['src-renderer/ui/a.ts > src-renderer/screens/lab/a.ts', 'or a screen'],
  ['src-shared/game/a.ts > src-shared/classic/a.ts', 'take a Layout'],
  ['src-shared/editing/a.ts > src-shared/engines.ts', 'take a Layout'],
  ['src-renderer/board/a.ts > src-shared/variants/a.ts', 'take a Layout'],
])('%s is refused', (planted, words) => {
  expect(problemsWith(planted)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['files', 'a/1.ts > a/2.ts', 'a/2.ts > a/3.ts', 'a/3.ts > a/1.ts'],
  ['folders, though of no files', 'a/1.ts > b/1.ts', 'b/2.ts > a/2.ts'],
  ['folders, through subfolders', 'a/x/1.ts > b/y/1.ts', 'b/z/1.ts > a/1.ts'],
  [
    'three deep folders',
    'a/b/x/1.ts > a/b/y/1.ts',
    'a/b/y/2.ts > a/b/z/1.ts',
    'a/b/z/2.ts > a/b/x/2.ts',
  ],
  ['a file and a folder', 'a/1.ts > a/x/1.ts', 'a/x/2.ts > a/1.ts'],
])('a circle of %s is reported once', (_, ...planted) => {
  expect(problemsWith(...planted)).toEqual([expect.stringContaining('A circle')]);
});

test('imports that follow the rules pass, and tests may import anything', () => {
  expect(
    problemsWith(
      'src-main/shell/a.ts > electron',
      'src-renderer/shell/a.ts > src-renderer/screens/lab/a.ts',
      'src-renderer/screens/lab/a.ts > src-renderer/screens/lab/more/a.ts',
      'src-shared/classic/a.ts > src-shared/puzzle/a.ts',
      'src-shared/puzzle/a.test.ts > src-shared/classic/a.ts',
      'src-shared/puzzle/testing/a.ts > node:fs',
    ),
  ).toEqual([]);
});
