import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

export const cacheOf = (file: string): string => `${file}.cache`;

/**
 * A CommonJS file as a script that gives its module function, from the bytecode that the build
 * saved beside it. Any other version of V8 passes that over and compiles the source.
 */
export function compiled(file: string): Script {
  const source = readFileSync(file, 'utf8');
  const cachedData = existsSync(cacheOf(file)) ? readFileSync(cacheOf(file)) : undefined;
  const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
  return new Script(wrapped, { filename: file, cachedData });
}
