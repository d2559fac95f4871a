import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { messages } from './en/index.ts';
import { faultsIn } from './testing/patterns.ts';

const ROOT = join(import.meta.dirname, '../..');
const ENGLISH = join(import.meta.dirname, 'en');
const ids = Object.keys(messages);

test.each([
  ["It is '{name}'", 'apostrophe'],
  ['{name', 'parse'],
  ['<script>a</script>', 'tag'],
  ['{ name }', 'spacing'],
  ['{n, plural, other {{share, number, percent}}}', 'format'],
])('%s is no sound message', (pattern, fault) => {
  expect(faultsIn(pattern).join()).toContain(fault);
});

test('every English message parses, and is sound', () => {
  const faults = Object.entries(messages).flatMap(([id, pattern]) =>
    faultsIn(pattern).map((fault) => `${id}: ${fault}`),
  );
  expect(faults).toEqual([]);
});

test('every topic is in the index, and no id is in two', async () => {
  const files = readdirSync(ENGLISH, { recursive: true }).filter(
    (file) => file.endsWith('.ts') && !/(index|grammar|fragments)\.ts$/.test(file),
  );
  const modules = await Promise.all(files.map((file) => import(join(ENGLISH, file))));
  const written = modules.flatMap(Object.values).flatMap(Object.keys);
  expect(written.toSorted()).toEqual(ids.toSorted());
});

test('every message is used', () => {
  const source = ['src-main', 'src-renderer', 'src-shared']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(ROOT, folder, file)),
    )
    .filter((file) => /(?<!\.test)\.(ts|svelte)$/.test(file))
    .filter((file) => !file.startsWith(ENGLISH) && !/[\\/]testing[\\/]/.test(file))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const written = new Set(source.match(/(?<=')\w+\.[\w.-]+(?=')/g));
  // In a template such as `level.${level}`, each value stands for one part of an id.
  const templates = [
    ...new Set(source.match(/(?<=`)\w+\.[\w.-]*(\$\{[^}`]+\}[\w.-]*)+(?=`)/g)),
  ].map(
    (template) =>
      new RegExp(`^${template.replaceAll('.', '\\.').replace(/\$\{[^}]+\}/g, '[\\w-]+')}$`),
  );
  const isUsed = (id) => written.has(id) || templates.some((template) => template.test(id));
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});
