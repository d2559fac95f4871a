import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { messages } from './en/index.ts';

const ROOT = join(import.meta.dirname, '../..');
const ENGLISH = join(import.meta.dirname, 'en');
const ids = Object.keys(messages);

const descendants = (elements) =>
  elements.flatMap((element) => [
    element,
    ...descendants(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => descendants(value)),
  ]);

/** What parses, but would be shown wrongly or would mislead the type checker. */
function faultsIn(pattern: string): string[] {
  const faults = /(?<!')'[{}<#]/.test(pattern) ? ['an apostrophe quotes what follows'] : [];
  for (const { type, value, style, pluralType } of descendants(parse(pattern))) {
    if (type === TYPE.literal || type === TYPE.pound) continue;
    if (type === TYPE.tag) {
      if (!['kbd', 'strong', 'em'].includes(value)) faults.push(`the tag <${value}>`);
    } else if (!pattern.includes(`{${value}}`) && !pattern.includes(`{${value}, `)) {
      faults.push(`the spacing around {${value}}`);
    } else if (pluralType === 'ordinal' || (type === TYPE.number && style)) {
      faults.push(`the format of {${value}}`);
    }
  }
  return faults;
}

test.each([
  ["It is '{name}'", 'apostrophe'],
  ['<script>a</script>', 'tag'],
  ['{ name }', 'spacing'],
  ['{n, plural, other {{share, number, percent}}}', 'format'],
])('%s is no sound message', (pattern, fault) => {
  expect(faultsIn(pattern).join()).toContain(fault);
});

test('every English message parses, and is sound', () => {
  const faults = Object.entries(messages).flatMap(([id, pattern]) => {
    try {
      return faultsIn(pattern).map((fault) => `${id}: ${fault}`);
    } catch (error) {
      return `${id}: ${error}`;
    }
  });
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
