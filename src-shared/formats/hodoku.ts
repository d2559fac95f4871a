import { cellAt } from '../classic/cells.ts';
import { bitOf, candidatesOf } from '../puzzle/candidates.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { message } from '../text/message.ts';
import { digitsIn, withProgress } from './position.ts';
import { gridOfCells, quoted, wrongLength } from './problems.ts';
import { problem, type ParsedPuzzle, type Reading } from './reading.ts';

/** A grid in which `+5` is placed, not given. It has 81 cells once the signs are gone. */
export function positionWithPlusSigns(field: string): ParsedPuzzle {
  const givens = gridOfCells(field.replace(/\+\d/g, '.'));
  return withProgress(givens, gridOfCells(field.replaceAll('+', '')));
}

/** `:code:digits:grid:deleted:…`, a position from HoDoKu or Sudoku Explainer's library format. */
export function readHodokuLine(text: string, line: number): Reading | undefined {
  const match = /^\s*:[\w-]*:[^:]{0,20}:([\d.+]{20,200})(?::([^:]*)|\s*$)/.exec(text);
  if (!match) return undefined;
  const [, field, deleted = ''] = match;
  const cells = field.replace(/\+(?=[1-9])/g, '');
  if (cells.length !== 81 || cells.includes('+')) {
    const bare = cells.replaceAll('+', '');
    if (bare.length !== 81) return wrongLength(line, bare.length, bare);
    return problem(message('reader.lonePlus', { line }), line, gridOfCells(bare));
  }

  const position = positionWithPlusSigns(field);
  const notes = candidatesOf(CLASSIC, digitsIn(position));
  for (const entry of deleted.split(' ').filter(Boolean)) {
    if (!/^[1-9]{3}$/.test(entry)) {
      return problem(
        message('reader.badDeletion', { line, entry: quoted(entry) }),
        line,
        position.givens,
      );
    }
    const [digit, row, column] = [...entry].map(Number);
    notes[cellAt(row - 1, column - 1)] &= ~bitOf(digit);
  }
  return { kind: 'puzzle', line, ...position, notes, notesAreCandidates: true };
}
