import { circlesIn, type Link } from './circles.ts';
import { importsOf } from './read-imports.ts';
import { RULES, TEST_CODE } from './rules.ts';

function linkText({ imports }: Link): string {
  const [{ from, to }] = imports;
  const more = imports.length > 1 ? ` (and ${imports.length - 1} more)` : '';
  return `\n  ${from} imports ${to}${more}`;
}

/** What is wrong with the imports of these files, given as path and text. */
export function importProblems(files: Readonly<Record<string, string>>): string[] {
  const imports = Object.entries(files)
    .filter(([path]) => !TEST_CODE.test(path))
    .flatMap(([path, text]) => importsOf(path, text));
  const forbidden = RULES.flatMap(({ reason, from, forbids }) =>
    imports
      .filter((each) => from.test(each.from) && forbids(each))
      .map((each) => `${each.from} imports ${each.to}: ${reason}`),
  );
  const circles = circlesIn(imports).map(
    (links) =>
      `A circle: ${links.map(({ from }) => from).join(', ')}${links.map(linkText).join('')}`,
  );
  return [...forbidden, ...circles];
}
