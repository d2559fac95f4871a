import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { GridString } from '../src-shared/puzzle/grid.ts';

/** Where each set of public reference data comes from. None of it is part of the project. */
const SOURCES: Readonly<Record<string, string>> = {
  'puzzles/easy-500.txt': 'Grant McLean’s Sudoku Exchange puzzle bank',
  'puzzles/rated.tsv': 'Grant McLean’s Sudoku Exchange puzzle bank',
  'puzzles/17-clue.txt': 'Gordon Royle’s list, as extended by the Enjoy Sudoku forum',
  'puzzles/top-1465.txt': 'magictour’s top1465 list',
  'puzzles/hardest-375.txt': 'the Enjoy Sudoku forum’s lists of the hardest puzzles',
  'puzzles/hardest-11-plus.txt': 'the Enjoy Sudoku forum’s lists of the hardest puzzles',
  'puzzles/several-solutions.txt': 'Serg’s benchmark on the Enjoy Sudoku forum',
  'puzzles/edge-cases.tsv': 'the test cases of Sudopedia, Peter Norvig and tdoku',
  'puzzles/csp-study.tsv': 'the study aritrakar/sudoku-csp on GitHub',
  'techniques/reglib-1.3.txt': 'Bernhard Hobiger’s regression library for HoDoKu',
  variants: 'Angela and Otto Janko’s site and its authors, and Simon Tatham’s Solo',
  files: 'puzzle files in public repositories and in other programs’ documentation',
  'photos/printed': 'Baptiste Wicht’s Sudoku data set, V2 training split',
  'photos/pasted-handwriting': 'Baptiste Wicht’s Sudoku data set, mixed training split',
  'photos/pen': 'François Rozet’s Sudoku photos',
  'photos/hand-filled': 'Alex Kubiesa’s sudoku-scanner, training and validation splits',
  'photos/variants': 'codyseavey/sudoku and cosminbvb/Sudoku-Information-Extraction on GitHub',
  faults: 'alexdej/sudoku-ocr, rg1990/cv-sudoku-solver and lisudoku/lisudoku_ocr on GitHub',
  digits: 'MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges',
};

const dataRoot = (): string =>
  process.env.NONET_DATA ?? resolve(import.meta.dirname, '../../shared/data');

export class MissingData extends Error {
  readonly set: string;

  constructor(set: string) {
    super(`There is no ${resolve(dataRoot(), set)}. It comes from ${SOURCES[set]}.`);
    this.set = set;
  }
}

/** A path in the reference data. Throws `MissingData` if the set that it belongs to is absent. */
export function dataPath(...parts: string[]): string {
  const path = parts.join('/');
  const set = Object.keys(SOURCES).find((name) => `${path}/`.startsWith(`${name}/`));
  if (!set) throw new Error(`${path} has no source listed in tools/reference-data.ts.`);
  if (!existsSync(resolve(dataRoot(), set))) throw new MissingData(set);
  return resolve(dataRoot(), path);
}

export const linesOf = (path: string): string[] =>
  readFileSync(dataPath(path), 'utf8').split(/\r?\n/).filter(Boolean);

/** The puzzles of a set in puzzles/, such as `17-clue`. */
export const puzzleSet = (name: string): GridString[] => linesOf(`puzzles/${name}.txt`);

/** The rows of a tab-separated table, keyed by its header. */
export function dataTable(path: string): Record<string, string>[] {
  const [header, ...rows] = linesOf(path).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at] ?? ''])));
}
