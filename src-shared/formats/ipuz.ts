import { message, type Message } from '../text/message.ts';
import { holdsAnything, isJsonObject, valueText, type JsonObject } from './json-values.ts';
import { cleanName } from './names.ts';
import { withProgress, withSolution } from './position.ts';
import { quoted } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { readRows } from './rows.ts';
import { unsupportedRule, withRules } from './variants/stated-rules.ts';

export const isIpuz = (value: JsonObject): boolean =>
  [value.version, value.kind].flat().some((text) => /ipuz\.org/.test(valueText(text)));

const kindsOf = (document: JsonObject): string[] => [document.kind ?? []].flat().map(valueText);

function variantOf(document: JsonObject, line: number): Message | undefined {
  const kinds = kindsOf(document);
  const other = kinds.find(
    (kind) => !/^https?:\/\/ipuz\.org\/sudoku(\/(diagonal|hyper)sudoku)?(#\d+)?$/.test(kind),
  );
  if (other !== undefined) {
    const name = other.replace(/^.*?\/\/[^/]*\/|#\d*$/g, '');
    return name.startsWith('crossword')
      ? message('variant.crossword', { line })
      : message('variant.otherKind', { kind: quoted(name), line });
  }
  if (kinds.length === 0) return message('variant.noKind', { line });
  if (document.boxes === false) return message('variant.noBoxes', { line });
  return undefined;
}

export function readIpuz(document: JsonObject, line: number): Reading {
  const variant = variantOf(document, line);
  if (variant) return problem(variant, line);
  const unsupported = ['cages', 'zones'].find((key) => holdsAnything(document[key]));
  if (unsupported) return unsupportedRule(unsupported, line);

  const empty = valueText(document.empty ?? 0);
  const layer = (rows: unknown): Reading | undefined => {
    if (!Array.isArray(rows) || !rows.every(Array.isArray)) return undefined;
    const symbols = rows.map((row: unknown[]) =>
      row.map((cell) => {
        const symbol = valueText(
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
      puzzle.rules ? undefined : puzzle.givens,
    );
  }
  const solved = layer(document.solution);
  const name = typeof document.title === 'string' ? cleanName(document.title) : undefined;
  const digits = saved?.givens.length === puzzle.givens.length ? saved.givens : undefined;
  const position = { ...puzzle, ...withProgress(puzzle.givens, digits), ...(name && { name }) };
  const read = solved?.kind === 'puzzle' ? withSolution(position, solved.givens) : position;
  const [diagonals, windows] = ['diagonal', 'hyper'].map((word) =>
    kindsOf(document).join().includes(word),
  );
  const size = Math.sqrt(puzzle.givens.length);
  return diagonals || windows ? withRules(read, { size, diagonals, windows }) : read;
}
