import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';
import { joined, LINE_FEED, textOf, type Sink } from './bytes.ts';
import { Nesting, readJsonText, STATES_RULES } from './json-text.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { problem, type Reading, type PackedPuzzles } from './reading.ts';
import { LineSplitter } from './line-splitter.ts';

/** What may follow the last bracket: white space, and the end of `ipuz(…);`. */
const isTrailer = (byte: number): boolean => byte <= 32 || byte === 41 || byte === 59;

/** A long list is parsed a part of about this size at a time, since parsing multiplies it. */
const PART_BYTES = MEGABYTE;

/** For input that opens with a bracket. What proves to be no single JSON value is read as text. */
export class JsonSink implements Sink {
  private readonly output: (Reading | PackedPuzzles)[];
  private readonly nesting = new Nesting();
  private readonly pieces: Uint8Array[] = [];
  /** The commas at which the outermost list can be cut. */
  private readonly cuts: number[] = [];
  private size = 0;
  private text: Sink | undefined;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.output = output;
  }

  async push(bytes: Uint8Array): Promise<void> {
    if (this.text) return this.text.push(bytes);
    this.pieces.push(bytes.slice());
    for (const byte of bytes) {
      if (this.nesting.isClosed && !isTrailer(byte)) return this.readAsText();
      this.nesting.take(byte);
      const isDue =
        this.nesting.isBetweenItems(byte) && this.size > PART_BYTES * (this.cuts.length + 1);
      if (isDue) this.cuts.push(this.size);
      this.size++;
    }
    if (this.size > LIMITS.jsonBytes) {
      throw new Failure(
        'invalid',
        message('reader.jsonTooLarge', { megabytes: LIMITS.jsonBytes / MEGABYTE }),
      );
    }
  }

  async end(): Promise<void> {
    if (this.text) return this.text.end();
    const readings = this.nesting.isClosed || this.size < PART_BYTES ? this.readWhole() : undefined;
    if (readings) return readings.forEach((reading) => this.output.push(reading));
    await this.readAsText();
    await this.end();
    if (!this.nesting.isClosed) this.output.push(problem(message('reader.endsInBracket')));
  }

  private readWhole(): Reading[] | undefined {
    const bytes = joined(this.pieces.splice(0));
    this.pieces.push(bytes);
    const isList = textOf(bytes.subarray(0, 512)).trimStart().startsWith('[');
    if (!isList) return readJsonText(textOf(bytes), 1);
    const parts: Reading[][] = [];
    let line = 1;
    for (const [nth, end] of [...this.cuts, bytes.length].entries()) {
      const part = bytes.subarray(nth > 0 ? this.cuts[nth - 1] + 1 : 0, end);
      const text = `${nth > 0 ? '[' : ''}${textOf(part)}${nth < this.cuts.length ? ']' : ''}`;
      const readings = readJsonText(text, line);
      if (!readings) return undefined;
      parts.push(readings);
      for (const byte of part) if (byte === LINE_FEED) line++;
    }
    return parts.flat();
  }

  private async readAsText(): Promise<void> {
    const bytes = joined(this.pieces.splice(0));
    // As text, the rows of a variant would pass for a classic puzzle.
    if (/^\s*(ipuz\s*\(|\{\s*$[^]*ipuz\.org)/m.test(textOf(bytes.subarray(0, 1024)))) {
      throw new Failure('invalid', message('reader.ipuzTrailingText'));
    }
    const start = textOf(bytes.subarray(0, this.size));
    if (/^[\s[]*\{[ \t]*[\r\n]/.test(start) && STATES_RULES.test(start)) {
      throw new Failure('invalid', message('variant.damagedJson'));
    }
    this.text = new LineSplitter(this.output);
    await this.text.push(bytes);
  }
}
