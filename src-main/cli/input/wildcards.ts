import { existsSync, readdirSync } from 'node:fs';
import { join, parse } from 'node:path';

const WILDCARD = /[*?]/;

/** Only `*` and `?` are special, and case does not matter, as in Windows's own commands. */
function patternOf(part: string): RegExp {
  const literal = part.replace(/[$()+.[\\\]^{|}]/g, '\\$&');
  return new RegExp(`^${literal.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'iu');
}

function pathsMatching(folder: string, part: string): string[] {
  if (!WILDCARD.test(part)) return [join(folder, part)];
  const pattern = patternOf(part);
  try {
    const names = readdirSync(folder || '.').filter((name) => pattern.test(name));
    return names.sort().map((name) => join(folder, name));
  } catch {
    return []; // It is no folder, or may not be listed.
  }
}

/** Does what the shell does on other systems. A word that matches nothing is left as it is. */
export function expandWildcards(word: string): string[] {
  if (process.platform !== 'win32' || !WILDCARD.test(word)) return [word];
  const { root } = parse(word);
  const found = word
    .slice(root.length)
    .split(/[\\/]/)
    .reduce((folders, part) => folders.flatMap((folder) => pathsMatching(folder, part)), [root])
    .filter((path) => existsSync(path));
  return found.length > 0 ? found : [word];
}
