import { maskOf } from '../../puzzle/candidates.ts';
import { boxShapeOf } from '../../puzzle/layout.ts';
import { message } from '../../text/message.ts';
import { holdsAnything, isJsonObject, listOf, valueText, type JsonObject } from '../json-values.ts';
import { cleanName } from '../names.ts';
import { withProgress, withSolution } from '../position.ts';
import { problem, type Reading } from '../reading.ts';
import { allCages, cageWithoutSum, cellNamed, labelledCage } from './cages.ts';
import { readSquare } from './sizes.ts';
import {
  faultIn,
  unsupportedRule,
  regionsOf,
  rulesOfHouses,
  withRules,
  wordBeyond,
} from './stated-rules.ts';

/** Any other key that holds something may carry a rule. */
const KNOWN_KEY =
  /^(size|grid|title|author|ruleset|solution|diagonal[+-]|extraregion|killercage|disabledlogic|truecandidatesoptions|highlightConflicts|successMessage)$/;

/** Other programs write rows of objects too, with other words for a clue or with none. */
export function isFPuzzle({ size, grid, killercage, variant, difficulty }: JsonObject): boolean {
  if (variant ?? difficulty) return false;
  if (typeof size !== 'number' || !listOf(listOf(grid)[0]).some(isJsonObject)) return false;
  const cells = listOf(grid).flat();
  if (!cells.every(isJsonObject)) return false;
  const filled = cells.filter(({ value }) => value);
  const isForeign = (cell: JsonObject): boolean =>
    Object.keys(cell).some((key) => /^(is|fixed|row|col)/.test(key));
  if (filled.some(isForeign)) return false;
  const isEmpty = filled.length === 0 && !cells.some(({ digit, number }) => digit ?? number);
  return isEmpty || killercage !== undefined || filled.some(({ given }) => given);
}

/** The JSON of f-puzzles, which SudokuPad reads too. */
export function readFPuzzle(document: JsonObject, line: number): Reading {
  const size = Number(document.size);
  const other = Object.keys(document).find(
    (key) => !KNOWN_KEY.test(key) && holdsAnything(document[key]),
  );
  if (other) return unsupportedRule(other, line);
  const cells = listOf(document.grid).flat().filter(isJsonObject);
  if (
    cells.length !== size * size ||
    listOf(document.grid).some((row) => listOf(row).length !== size)
  ) {
    return problem(message('variant.notSquare', { line }), line);
  }
  if (cells.some((cell) => holdsAnything(cell.givenPencilMarks)))
    return unsupportedRule('givenPencilMarks', line);
  const [rising, falling] = [document['diagonal+'], document['diagonal-']].map(Boolean);
  if (rising !== falling) return problem(message('variant.oneDiagonal', { line }), line);

  const { height, width } = boxShapeOf(Math.max(size, 1));
  const boxOf = (cell: number): number =>
    Math.floor(cell / size / height) * height + Math.floor((cell % size) / width);
  const labels = cells.map(
    ({ region }, cell) => (region === undefined ? boxOf(cell) : Number(region ?? -1)) + 1,
  );
  const base = { size, regions: size > 16 ? undefined : regionsOf(labels), diagonals: rising };
  const fault = faultIn(base, line);
  if (fault) return fault;
  const cellsOf = (shape: JsonObject): number[] =>
    listOf(shape.cells).map((name) => cellNamed(name, size));
  const drawn = listOf(document.killercage).filter(isJsonObject);
  // Some setters draw Windoku's windows as cages with no sum.
  const bare = drawn.filter(({ value }) => valueText(value) === '');
  const extras = [...listOf(document.extraregion).filter(isJsonObject), ...bare];
  const houses = rulesOfHouses(base, extras.map(cellsOf), true);
  if (!houses) return bare.length > 0 ? cageWithoutSum(line) : unsupportedRule('extraregion', line);
  const cages = allCages(
    drawn
      .filter(({ value }) => valueText(value) !== '')
      .map((cage) => labelledCage(cage.value, cellsOf(cage), line)),
  );
  if (!Array.isArray(cages)) return cages;
  const rules = { ...houses, cages };
  const word = wordBeyond(rules, valueText(document.ruleset));
  if (word) return unsupportedRule(word, line);

  const digits = readSquare(
    cells.map(({ value }) => valueText(value || '')),
    line,
  );
  if (digits.kind === 'problem') return digits;
  const givens = digits.givens.map((digit, cell) => (cells[cell].given ? digit : 0));
  const notes = Uint16Array.from(cells, ({ centerPencilMarks, cornerPencilMarks }) =>
    maskOf(
      [...listOf(centerPencilMarks), ...listOf(cornerPencilMarks)]
        .map(Number)
        .filter((digit) => digit >= 1 && digit <= size),
    ),
  );
  const name = cleanName(valueText(document.title));
  const position = {
    ...digits,
    ...withProgress(givens, digits.givens, notes),
    ...(name && { name }),
  };
  const puzzle = withRules(position, rules);
  const solution = Uint8Array.from(listOf(document.solution), (digit) => Number(valueText(digit)));
  return puzzle.kind === 'puzzle' ? withSolution(puzzle, solution) : puzzle;
}
