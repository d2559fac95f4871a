import { message } from '../text/message.ts';
import { joined, textOf, type Sink } from './bytes.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { problem, type Reading, type PackedPuzzles } from './reading.ts';
import { TextReader } from './text-reader.ts';

const LINE_FEED = 10;
const RETURN = 13;

const isBreak = (byte: number): boolean => byte === LINE_FEED || byte === RETURN;

function endOfLine(bytes: Uint8Array, start: number): number {
  let end = start;
  while (end < bytes.length && !isBreak(bytes[end])) end++;
  return end;
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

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

/** Cuts bytes into lines. Bare 81-cell lines, the bulk of any large file, never become strings. */
export class LineSplitter implements Sink {
  private readonly reader: TextReader;
  private line = 1;
  /** The start of a line whose end has not come yet. */
  private carried: Uint8Array[] = [];
  private carriedBytes = 0;
  private endedWithReturn = false;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.reader = new TextReader(output);
  }

  push(bytes: Uint8Array): void {
    if (bytes.length === 0) return;
    let start = this.endedWithReturn && bytes[0] === LINE_FEED ? 1 : 0;
    this.endedWithReturn = bytes[bytes.length - 1] === RETURN;
    if (this.carriedBytes > 0) {
      const end = endOfLine(bytes, start);
      this.carry(bytes.subarray(start, end));
      if (end === bytes.length) return;
      this.takeCarried();
      start = end + (bytes[end] === RETURN && bytes[end + 1] === LINE_FEED ? 2 : 1);
    }
    this.carry(bytes.subarray(this.takeLines(bytes, start)));
  }

  end(): void {
    if (this.carriedBytes > 0) this.takeCarried();
    this.reader.end();
  }

  private carry(piece: Uint8Array): void {
    const wasTooLong = this.carriedBytes > LIMITS.lineBytes;
    this.carriedBytes += piece.length;
    if (this.carriedBytes <= LIMITS.lineBytes) {
      if (piece.length > 0) this.carried.push(piece.slice());
    } else if (!wasTooLong) this.refuseLine();
  }

  private takeCarried(): void {
    if (this.carriedBytes > LIMITS.lineBytes) this.line++;
    else this.takeLines(joined([...this.carried, Uint8Array.of(LINE_FEED)]), 0);
    this.carried = [];
    this.carriedBytes = 0;
  }

  private refuseLine(): void {
    const { line } = this;
    const megabytes = LIMITS.lineBytes / MEGABYTE;
    this.reader.takeWhole(problem(message('reader.lineTooLong', { line, megabytes }), line));
  }

  /** Takes every whole line, and returns where the unfinished one starts. */
  private takeLines(bytes: Uint8Array, from: number): number {
    let start = from;
    const text = viewOf(bytes);
    let cells: DataView | undefined;
    let packed = 0;
    for (;;) {
      const first = packed;
      while (start + 81 < bytes.length && isBreak(bytes[start + 81]) && this.reader.takesRuns) {
        cells ??= new DataView(new ArrayBuffer(bytes.length - start));
        if (!packLine(text, start, cells, packed)) break;
        packed += 81;
        start += bytes[start + 81] === RETURN && bytes[start + 82] === LINE_FEED ? 83 : 82;
      }
      if (cells && packed > first) {
        this.reader.takeWhole({
          kind: 'packed',
          line: this.line,
          cells: new Uint8Array(cells.buffer, first, packed - first),
        });
        this.line += (packed - first) / 81;
      }

      const end = endOfLine(bytes, start);
      if (end === bytes.length) return start;
      if (end - start > LIMITS.lineBytes) this.refuseLine();
      else this.reader.takeLine(end > start ? textOf(bytes.subarray(start, end)) : '', this.line);
      this.line++;
      start = end + (bytes[end] === RETURN && bytes[end + 1] === LINE_FEED ? 2 : 1);
    }
  }
}
