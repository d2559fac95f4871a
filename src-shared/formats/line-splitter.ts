import { message } from '../text/message.ts';
import { dataViewOf, joined, LINE_FEED, textOf, type Sink } from './bytes.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { problem, type Problem, type Reading, type PackedPuzzles } from './reading.ts';
import type { TextReader } from './text-reader.ts';

const RETURN = 13;

const isBreak = (byte: number): boolean => byte === LINE_FEED || byte === RETURN;

function endOfLine(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && !isBreak(bytes[end])) end++;
  return end;
}

const afterBreak = (bytes: Uint8Array, at: number): number =>
  at + (bytes[at] === RETURN && bytes[at + 1] === LINE_FEED ? 2 : 1);

/**
 * Turns four characters into cells, and gives 0 if each was a digit (0x30 to 0x39) or a dot (0x2e):
 * that is, if no cell is over 9 and the cells spell the same characters again.
 */
function packFour(text: DataView, from: number, cells: DataView, to: number): number {
  const word = text.getInt32(from, true);
  const isDigit = word & 0x10101010;
  const four = word & (isDigit - (isDigit >> 4));
  cells.setInt32(to, four, true);
  return ((four + 0x2e2e2e2e + (isDigit >> 3)) ^ word) | ((four + 0x06060606) & 0x10101010);
}

/** Copies a bare line's 81 cells, and says whether it was one. */
function packLine(text: DataView, start: number, cells: DataView, at: number): boolean {
  let faults = packFour(text, start + 77, cells, at + 77);
  for (let cell = 0; cell < 80; cell += 4) faults |= packFour(text, start + cell, cells, at + cell);
  return faults === 0;
}

/**
 * Cuts bytes into lines. Bare 81-cell lines, the bulk of any large file, never become strings. The
 * reader of other lines loads at the first of them, since that takes longer than solving a puzzle.
 */
export class LineSplitter implements Sink {
  private readonly output: (Reading | PackedPuzzles)[];
  private reader: TextReader | undefined;
  /** The last item from before there was a reader. */
  private earlier: PackedPuzzles | Problem | undefined;
  private line = 1;
  /** The start of a line whose end has not come yet. */
  private carried: Uint8Array[] = [];
  private carriedBytes = 0;
  private endedWithReturn = false;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.output = output;
  }

  async push(bytes: Uint8Array): Promise<void> {
    if (bytes.length === 0) return;
    let start = this.endedWithReturn && bytes[0] === LINE_FEED ? 1 : 0;
    this.endedWithReturn = bytes[bytes.length - 1] === RETURN;
    if (this.carriedBytes > 0) {
      const end = endOfLine(bytes, start);
      this.carry(bytes.subarray(start, end));
      if (end === bytes.length) return;
      await this.takeCarried();
      start = afterBreak(bytes, end);
    }
    this.carry(bytes.subarray(await this.takeLines(bytes, start)));
  }

  async end(): Promise<void> {
    if (this.carriedBytes > 0) await this.takeCarried();
    this.reader?.end();
  }

  private carry(piece: Uint8Array): void {
    const wasTooLong = this.carriedBytes > LIMITS.lineBytes;
    this.carriedBytes += piece.length;
    if (this.carriedBytes <= LIMITS.lineBytes) {
      if (piece.length > 0) this.carried.push(piece.slice());
    } else if (!wasTooLong) this.refuseLine();
  }

  private async takeCarried(): Promise<void> {
    if (this.carriedBytes > LIMITS.lineBytes) this.line++;
    else await this.takeLines(joined([...this.carried, Uint8Array.of(LINE_FEED)]), 0);
    this.carried = [];
    this.carriedBytes = 0;
  }

  private takeWhole(item: PackedPuzzles | Problem): void {
    if (this.reader) return this.reader.takeWhole(item);
    this.output.push(item);
    this.earlier = item;
  }

  private refuseLine(): void {
    const { line } = this;
    const megabytes = LIMITS.lineBytes / MEGABYTE;
    this.takeWhole(problem(message('reader.lineTooLong', { line, megabytes }), line));
  }

  /** Takes every whole line, and returns where the unfinished one starts. */
  private async takeLines(bytes: Uint8Array, from: number): Promise<number> {
    const start = this.takeLinesNow(bytes, from);
    if (this.reader || endOfLine(bytes, start) === bytes.length) return start;
    const { TextReader } = await import('./text-reader.ts');
    this.reader = new TextReader(this.output, this.earlier);
    return this.takeLinesNow(bytes, start);
  }

  /** As `takeLines`, but with no reader it stops at the first line that is not bare. */
  private takeLinesNow(bytes: Uint8Array, from: number): number {
    const { reader } = this;
    let start = from;
    const text = dataViewOf(bytes);
    let cells: DataView | undefined;
    let packed = 0;
    for (;;) {
      const first = packed;
      const takesRuns = reader?.takesRuns ?? true;
      while (takesRuns && start + 81 < bytes.length && isBreak(bytes[start + 81])) {
        cells ??= new DataView(new ArrayBuffer(bytes.length - start));
        if (!packLine(text, start, cells, packed)) break;
        packed += 81;
        start = afterBreak(bytes, start + 81);
      }
      if (cells && packed > first) {
        this.takeWhole({
          kind: 'packed',
          line: this.line,
          cells: new Uint8Array(cells.buffer, first, packed - first),
        });
        this.line += (packed - first) / 81;
      }

      const end = endOfLine(bytes, start);
      if (!reader || end === bytes.length) return start;
      if (end - start > LIMITS.lineBytes) this.refuseLine();
      else reader.takeLine(end > start ? textOf(bytes.subarray(start, end)) : '', this.line);
      this.line++;
      start = afterBreak(bytes, end);
    }
  }
}
