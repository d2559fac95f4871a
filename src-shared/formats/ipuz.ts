import { isJsonObject, symbolOf, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { completes, withProgress } from './position.ts';
import { notClassic, quoted } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { readRows } from './rows.ts';

export const isIpuz = (value: JsonObject): boolean =>
  [value.version, value.kind].flat().some((text) => /ipuz\.org/.test(symbolOf(text)));

const holdsAny = (value: unknown): boolean => Array.isArray(value) && value.length > 0;

function variantOf(document: JsonObject): string | undefined {
  const kinds = [document.kind ?? []].flat().map(symbolOf);
  const other = kinds.find((kind) => !/^https?:\/\/ipuz\.org\/sudoku(#\d+)?$/.test(kind));
  if (other !== undefined) {
    const name = other.replace(/^.*?\/\/[^/]*\/|#\d*$/g, '');
    return name.startsWith('crossword') ? 'a crossword' : `an ipuz file of kind ${quoted(name)}`;
  }
  if (kinds.length === 0) return 'an ipuz file that names no kind';
  if (holdsAny(document.cages)) return 'a variant with cages';
  if (holdsAny(document.zones)) return 'a variant with extra zones';
  if (document.boxes === false) return 'a variant without boxes';
  return undefined;
}

export function readIpuz(document: JsonObject, line: number): Reading {
  const variant = variantOf(document);
  if (variant) return notClassic(line, variant);

  const empty = symbolOf(document.empty ?? 0);
  const layer = (rows: unknown): Reading | undefined => {
    if (!Array.isArray(rows) || !rows.every(Array.isArray)) return undefined;
    const symbols = rows.map((row: unknown[]) =>
      row.map((cell) => {
        const symbol = symbolOf(
          isJsonObject(cell) ? (cell.given ?? cell.guess ?? cell.value) : cell,
        );
        return symbol === empty ? '' : symbol;
      }),
    );
    return readRows(symbols, () => line);
  };

  const puzzle = layer(document.puzzle);
  if (!puzzle) return problem('This ipuz file has no "puzzle" made of rows.', line);
  if (puzzle.kind === 'problem') return puzzle;
  const saved = layer(document.saved);
  if (saved?.kind === 'problem') {
    return problem(`The saved progress is damaged. ${saved.message}`, line, puzzle.givens);
  }
  const solved = layer(document.solution);
  const solution = solved?.kind === 'puzzle' ? solved.givens : undefined;
  const name = typeof document.title === 'string' ? cleanName(document.title) : undefined;
  return {
    ...puzzle,
    ...withProgress(puzzle.givens, saved?.givens),
    ...(solution && completes(solution, puzzle.givens) && { solution }),
    ...(name && { name }),
  };
}
