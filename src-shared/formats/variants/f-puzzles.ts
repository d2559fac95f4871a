import { maskOf } from '../../puzzle/candidates.ts';
import { boxShapeOf } from '../../puzzle/layout.ts';
import { message } from '../../text/message.ts';
import { holdsAnything, isJsonObject, listOf, symbolOf, type JsonObject } from '../json-values.ts';
import { cleanName } from '../names.ts';
import { withProgress, withSolution } from '../position.ts';
import { problem, type Reading } from '../reading.ts';
import { readSquare } from './sizes.ts';
import {
  faultIn,
  lackedRule,
  regionsOf,
  rulesOfHouses,
  withRules,
  wordBeyond,
} from './stated-rules.ts';

/** Any other key that holds something may carry a rule. */
const KNOWN_KEY =
  /^(size|grid|title|author|ruleset|solution|diagonal[+-]|extraregion|disabledlogic|truecandidatesoptions|highlightConflicts|successMessage)$/;

export const isFPuzzle = ({ size, grid }: JsonObject): boolean =>
  typeof size === 'number' &&
  listOf(listOf(grid)[0]).some(isJsonObject) &&
  listOf(grid)
    .flat()
    .every(
      (cell) =>
        isJsonObject(cell) &&
        (!cell.value || Object.keys(cell).every((key) => !/^(is|fixed|row|col)/.test(key))),
    );

function cellNamed(name: unknown, size: number): number {
  const [, row, column] = /^R(\d+)C(\d+)$/i.exec(symbolOf(name)) ?? [];
  return (Number(row) - 1) * size + Number(column) - 1;
}

/** The JSON of f-puzzles, which SudokuPad reads too. */
export function readFPuzzle(document: JsonObject, line: number): Reading {
  const size = Number(document.size);
  const other = Object.keys(document).find(
    (key) => !KNOWN_KEY.test(key) && holdsAnything(document[key]),
  );
  if (other) return lackedRule(other, line);
  const cells = listOf(document.grid).flat().filter(isJsonObject);
  if (
    cells.length !== size * size ||
    listOf(document.grid).some((row) => listOf(row).length !== size)
  ) {
    return problem(message('variant.notSquare', { line }), line);
  }
  if (cells.some((cell) => holdsAnything(cell.givenPencilMarks)))
    return lackedRule('givenPencilMarks', line);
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
  const extras = listOf(document.extraregion).map((extra) =>
    listOf(isJsonObject(extra) && extra.cells).map((name) => cellNamed(name, size)),
  );
  const rules = rulesOfHouses(base, extras, true);
  if (!rules) return lackedRule('extraregion', line);
  const word = wordBeyond(rules, symbolOf(document.ruleset));
  if (word) return lackedRule(word, line);

  const digits = readSquare(
    cells.map(({ value }) => symbolOf(value || '')),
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
  const name = cleanName(symbolOf(document.title));
  const position = {
    ...digits,
    ...withProgress(givens, digits.givens, notes),
    ...(name && { name }),
  };
  const puzzle = withRules(position, rules);
  const solution = Uint8Array.from(listOf(document.solution), (digit) => Number(symbolOf(digit)));
  return puzzle.kind === 'puzzle' ? withSolution(puzzle, solution) : puzzle;
}
