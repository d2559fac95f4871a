import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { GridString } from '../src-shared/puzzle/grid.ts';

/** A path in the public reference data, which is not part of the project. */
export function dataPath(...parts: string[]): string {
  const root = process.env.NONET_DATA ?? resolve(import.meta.dirname, '../../shared/data');
  if (!existsSync(root)) {
    throw new Error(`There is no reference data at ${root}. Set NONET_DATA to its folder.`);
  }
  return resolve(root, ...parts);
}

const linesOf = (path: string): string[] =>
  readFileSync(dataPath(path), 'utf8').split(/\r?\n/).filter(Boolean);

/** The puzzles of a set in puzzles/, such as `17-clue`. */
export const puzzleSet = (name: string): GridString[] => linesOf(`puzzles/${name}.txt`);

/** The rows of a tab-separated table, keyed by its header. */
export function dataTable(path: string): Record<string, string>[] {
  const [header, ...rows] = linesOf(path).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at] ?? ''])));
}
