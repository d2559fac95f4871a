import { message, type Message } from '../text/message.ts';
import { isJsonObject, symbolOf, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { completes, withProgress } from './position.ts';
import { quoted } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { readRows } from './rows.ts';

export const isIpuz = (value: JsonObject): boolean =>
  [value.version, value.kind].flat().some((text) => /ipuz\.org/.test(symbolOf(text)));

const holdsAny = (value: unknown): boolean => Array.isArray(value) && value.length > 0;

function variantOf(document: JsonObject, line: number): Message | undefined {
  const kinds = [document.kind ?? []].flat().map(symbolOf);
  const other = kinds.find((kind) => !/^https?:\/\/ipuz\.org\/sudoku(#\d+)?$/.test(kind));
  if (other !== undefined) {
    const name = other.replace(/^.*?\/\/[^/]*\/|#\d*$/g, '');
    return name.startsWith('crossword')
      ? message('variant.crossword', { line })
      : message('variant.otherKind', { kind: quoted(name), line });
  }
  if (kinds.length === 0) return message('variant.noKind', { line });
  if (holdsAny(document.cages)) return message('variant.cages', { line });
  if (holdsAny(document.zones)) return message('variant.zones', { line });
  if (document.boxes === false) return message('variant.noBoxes', { line });
  return undefined;
}

export function readIpuz(document: JsonObject, line: number): Reading {
  const variant = variantOf(document, line);
  if (variant) return problem(variant, line);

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
  if (!puzzle) return problem(message('reader.ipuzNoRows'), line);
  if (puzzle.kind === 'problem') return puzzle;
  const saved = layer(document.saved);
  if (saved?.kind === 'problem') {
    return problem(
      message('reader.progressDamaged', { problem: saved.message }),
      line,
      puzzle.givens,
    );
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
