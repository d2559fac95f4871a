import { gridTotal } from '../../puzzle/cages.ts';
import type { Cell } from '../../puzzle/cells.ts';
import { gridStringOf } from '../../puzzle/grid.ts';
import { layoutOf } from '../../puzzle/layout.ts';
import { areSoundButForSums, rulesProblems } from '../../puzzle/rules-problems.ts';
import { isClassic, type Rules } from '../../puzzle/rules.ts';
import { rulesProblemMessage } from '../../text/kinds.ts';
import { message } from '../../text/message.ts';
import { quoted } from '../problems.ts';
import { problem, type Problem, type Reading } from '../reading.ts';

export const isProblem = (value: object): value is Problem => 'message' in value;

/** Refuses a rule that Nonet does not have, in the word that the file uses for it. */
export const unsupportedRule = (word: string, line: number): Problem =>
  problem(
    /^(killer[ _-]?(sudoku|cages?)?|cages?)$/i.test(word)
      ? message('variant.cages', { line })
      : message('variant.lacked', { rule: quoted(word), line }),
    line,
  );

/** Why rules describe no grid, if they do not. */
export function faultIn(rules: Rules, line: number): Problem | undefined {
  const fault = rulesProblems(rules).at(0);
  return (
    fault && problem(message('variant.badRules', { line, fault: rulesProblemMessage(fault) }), line)
  );
}

/** Whether the cages can be drawn as they are, so that a person can correct their sums. */
export const hasOnlyMistypedSums = (rules: Rules): boolean =>
  areSoundButForSums(rules) &&
  (rules.cages ?? []).every(
    ({ sum }) => Number.isInteger(sum) && sum >= 0 && sum <= gridTotal(rules.size),
  );

/** A puzzle under the rules that its file states, once they are found to be sound. */
export function withRules(reading: Reading, rules: Rules): Reading {
  if (reading.kind === 'problem') return reading;
  const { line, givens } = reading;
  const { size, regions, diagonals, windows, cages = [] } = rules;
  const fault = faultIn(rules, line);
  if (fault && !hasOnlyMistypedSums(rules)) return fault;
  if (givens.length !== size * size) return fault ?? wrongLengthFor(size, givens.length, line);
  const stated = {
    size,
    ...(regions && { regions }),
    ...(diagonals && { diagonals }),
    ...(windows && { windows }),
    ...(cages.length > 0 && { cages }),
  };
  if (fault) return { ...fault, nearMiss: givens, nearMissRules: stated };
  return { ...reading, statesRules: true, ...(!isClassic(stated) && { rules: stated }) };
}

export const wrongLengthFor = (size: number, count: number, line: number): Problem =>
  problem(message('variant.wrongLength', { line, count, size, cells: size * size }), line);

const inOrderMet = <Label>(labels: readonly Label[]): string => {
  const distinct = [...new Set(labels)];
  return gridStringOf(labels.map((label) => distinct.indexOf(label) + 1));
};

/** Each cell's region under any labels, as `Rules` have it. Nothing, if they are the usual boxes. */
export function regionsOf(labels: readonly (string | number)[]): string | undefined {
  const size = Math.sqrt(labels.length);
  const regions = inOrderMet(labels);
  if (rulesProblems({ size }).length === 0) {
    const { cells, regionOf } = layoutOf({ size });
    if (regions === inOrderMet(cells.map(regionOf))) return undefined;
  }
  // The file's own numbers are kept where they can be, so that a faulty region can be found.
  const isNumbered = labels.every((label) => Number(label) >= 1 && Number(label) <= size);
  return isNumbered ? gridStringOf(labels.map(Number)) : regions;
}

/**
 * The rules that a list of houses makes, where each may be a row, a column, a box, a diagonal or a
 * window. Without `hasRegions`, the others are the regions. Nothing, if they fit none of Nonet's.
 */
export function rulesOfHouses(
  base: Rules,
  houses: readonly (readonly Cell[])[],
  hasRegions: boolean,
): Rules | undefined {
  const keyOf = (cells: readonly Cell[]): string => cells.toSorted((a, b) => a - b).join();
  const rest = new Map(houses.map((cells) => [keyOf(cells), cells]));
  const all = layoutOf({ ...base, diagonals: true, windows: true });
  const take = (kind: string, needsAll: boolean): boolean => {
    const keys = all.houses.filter((_, house) => all.kindOf(house) === kind).map(keyOf);
    const isWhole = keys.length > 0 && keys.every((key) => rest.has(key));
    if (isWhole || !needsAll) keys.forEach((key) => rest.delete(key));
    return isWhole;
  };
  const diagonals = take('diagonal', true) || base.diagonals;
  const windows = (rest.size !== base.size || hasRegions) && take('window', true);
  if (hasRegions || rest.size > base.size) ['row', 'column'].forEach((kind) => take(kind, false));
  if (hasRegions) {
    take(base.regions ? 'region' : 'box', false);
    return rest.size === 0 ? { ...base, diagonals, windows } : undefined;
  }
  const pieces = [...rest.values()];
  const labels = all.cells.map((cell) => pieces.findIndex((piece) => piece.includes(cell)) + 1);
  const isCover = !labels.includes(0) && pieces.flat().length === labels.length;
  return isCover ? { ...base, regions: regionsOf(labels), diagonals, windows } : undefined;
}

/** Words for rules that Nonet lacks, as they come in a setter's prose and in a variant's name. */
const UNSUPPORTED =
  /little.?killer|\bproducts?\b|\bmultipl(y|ied)|\b(may|can) repeat|thermo\w*|\barrows?|(anti.?)?knight|anti.?king|\bking|\bqueen|samurai|gattai|sandwich|kropki|(non.?)?consecutive|whisper|renban|palindrom\w*|disjoint|skyscraper|futoshiki|greater|kenken|kendoku|mathdoku|calcudoku|kakuro|str8ts|roxdoku|argyle|asterisk|girandola|\bxv\b|\b(odd|even)\b|\bdots?\b|\bcircle|\bclones?\b|\badjacent|\btouch|\bdiffer(ence|s)?\b|\bfog\b|\bratio\b|\btoroid\w*|\bmagic\b/i;

export const unsupportedWordIn = (text: string): string | undefined => UNSUPPORTED.exec(text)?.[0];

export const NAMES_KILLER = /killer|sum.?doku|\bcages?/i;
export const NAMES_X = /diagonal|(^|[^a-z]|sudoku)x($|[^a-z]|sudoku)/i;
export const NAMES_WINDOKU = /windoku|hyper|\bnrc\b|window/i;
export const NAMES_JIGSAW = /jigsaw|irregular|squiggly|nonomino|chaos/i;

/** The first word of a setter's prose that tells of a rule beyond these. */
export function wordBeyond(rules: Partial<Rules>, prose: string): string | undefined {
  const unmet = [
    !rules.diagonals && /diagonal\w*/i,
    !rules.windows && NAMES_WINDOKU,
    !rules.cages?.length && /killer|\bcages?|\bsums?\b/i,
  ];
  return (
    unsupportedWordIn(prose) ??
    unmet
      .map((words) => words && words.exec(prose)?.[0])
      .find((word) => word !== false && word !== undefined)
  );
}
