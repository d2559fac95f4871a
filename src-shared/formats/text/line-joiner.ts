import { repeatedCells } from '../../puzzle/grid.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import { gridOfCells } from '../problems.ts';

interface Line {
  readonly raw: string;
  readonly number: number;
}

/** A shorter run may be a row, or a row with a slip. */
const SHORTEST_START = 12;
const MOST_QUOTED_LINES = 20;
/** Marks that a mail program or a shell puts before a quoted line, and after one that it has wrapped. */
const [QUOTE_MARKS, WRAP_MARK] = [/^[\s>]+/, /[=\\]$/];

function cellsAtEnd(raw: string): string {
  const text = raw.trimEnd().replace(WRAP_MARK, '');
  let start = text.length;
  while (start > 0 && text.length - start <= 81 && '.0123456789_-*'.includes(text[start - 1]))
    start--;
  return text.slice(start);
}

const cellsAtStart = (raw: string): string =>
  /^[\d._*-]*/.exec(raw.replace(QUOTE_MARKS, ''))?.[0] ?? '';

/** Whether a field of a table opens with a quote and does not close on its line. */
function endsInQuotes(raw: string, delimiter: string): boolean {
  if (!raw.includes('"') || raw.length > 5000) return false;
  const bare = raw.replace(/"[^"]*"/g, '');
  return bare.startsWith('"') || bare.includes(`${delimiter}"`);
}

/**
 * Joins the lines of one record: a puzzle that a mail program or a terminal wrapped, or a row of a
 * table with a line break in a quoted field. Lines that make no such record are passed on as they are.
 */
export class LineJoiner {
  private readonly passOn: (raw: string, line: number) => void;
  private readonly held: Line[] = [];
  /** Of a wrapped puzzle, so far. There are none in a table's row. */
  private cells = '';

  constructor(passOn: LineJoiner['passOn']) {
    this.passOn = passOn;
  }

  /** The `delimiter` is that of the table whose rows these are, if they are. */
  take(raw: string, number: number, delimiter?: string): void {
    if (this.held.length > 0) {
      if (this.cells ? this.addCells(raw, number) : this.addToRow(raw, number, delimiter ?? ''))
        return;
      this.flush();
    }
    if (raw.length >= SHORTEST_START) {
      const cells = cellsAtEnd(raw);
      const isStart = cells.length >= SHORTEST_START && cells.length < 81 && /[1-9]/.test(cells);
      this.cells = isStart ? cells : '';
    }
    if (this.cells || (delimiter && endsInQuotes(raw, delimiter))) this.held.push({ raw, number });
    else this.passOn(raw, number);
  }

  flush(): void {
    this.cells = '';
    if (this.held.length === 0) return;
    for (const { raw, number } of this.held.splice(0)) this.passOn(raw, number);
  }

  /** Pieces of different puzzles would repeat digits. */
  private addCells(raw: string, number: number): boolean {
    const piece = cellsAtStart(raw);
    const cells = this.cells + piece;
    const [first] = this.held;
    if (cells.length < 81) {
      if (
        piece.length < SHORTEST_START ||
        raw.replace(QUOTE_MARKS, '').trimEnd().replace(WRAP_MARK, '') !== piece
      )
        return false;
      this.cells = cells;
      this.held.push({ raw, number });
      return true;
    }
    const mayEndSentence = cells.endsWith('.') && /\p{L}/u.test(first.raw);
    if (cells.length > (mayEndSentence ? 82 : 81)) return false;
    if (repeatedCells(CLASSIC, gridOfCells(cells)).length > 0) return false;
    const before = first.raw.slice(0, first.raw.lastIndexOf(cellsAtEnd(first.raw)));
    this.replaceHeld(before + cells + raw.replace(QUOTE_MARKS, '').slice(piece.length));
    return true;
  }

  private addToRow(raw: string, number: number, delimiter: string): boolean {
    if (this.held.length >= MOST_QUOTED_LINES || raw.length > 5000) return false;
    this.held.push({ raw, number });
    const row = this.held.map((line) => line.raw).join(' ');
    if (!endsInQuotes(row, delimiter)) this.replaceHeld(row);
    return true;
  }

  private replaceHeld(raw: string): void {
    const [{ number }] = this.held.splice(0);
    this.cells = '';
    this.passOn(raw, number);
  }
}
