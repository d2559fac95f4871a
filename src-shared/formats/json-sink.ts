import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';
import { joined, textOf, type Sink } from './bytes.ts';
import { Nesting, readJsonText, STATES_RULES } from './json-text.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { problem, type Reading, type PackedPuzzles } from './reading.ts';
import { LineSplitter } from './line-splitter.ts';

/** What may follow the last bracket: white space, and the end of `ipuz(…);`. */
const isTrailer = (byte: number): boolean => byte <= 32 || byte === 41 || byte === 59;

/** For input that opens with a bracket. What proves to be no single JSON value is read as text. */
export class JsonSink implements Sink {
  private readonly output: (Reading | PackedPuzzles)[];
  private readonly nesting = new Nesting();
  private readonly pieces: Uint8Array[] = [];
  private size = 0;
  private text: Sink | undefined;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.output = output;
  }

  push(bytes: Uint8Array): void {
    if (this.text) return this.text.push(bytes);
    this.pieces.push(bytes.slice());
    for (const byte of bytes) {
      if (this.nesting.isClosed && !isTrailer(byte)) return this.readAsText();
      this.nesting.take(byte);
      this.size++;
    }
    if (this.size > LIMITS.jsonBytes) {
      throw new Failure(
        'invalid',
        message('reader.jsonTooLarge', { megabytes: LIMITS.jsonBytes / MEGABYTE }),
      );
    }
  }

  end(): void {
    if (this.text) return this.text.end();
    const readings = readJsonText(textOf(joined(this.pieces)), 1);
    if (readings) return readings.forEach((reading) => this.output.push(reading));
    this.readAsText();
    this.end();
    if (!this.nesting.isClosed) this.output.push(problem(message('reader.endsInBracket')));
  }

  private readAsText(): void {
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
    this.text.push(bytes);
  }
}
