import { joined, type Sink } from './bytes.ts';
import { OpenSudokuSink } from './opensudoku.ts';
import type { PackedPuzzles, Reading } from './reading.ts';
import { KSudokuSink } from './variants/ksudoku.ts';
import { WebPageSink } from './web/page.ts';

/** How far the first element is looked for, past declarations and comments. */
const PROLOGUE_BYTES = 16_384;

type MarkupReader = KSudokuSink | OpenSudokuSink | WebPageSink;
type SinkKind = new (output: (Reading | PackedPuzzles)[]) => MarkupReader;

function sinkKindFor(start: string): SinkKind | undefined {
  const bare = start.replace(/<!--[^]*?(-->|$)/g, '');
  const root = /<([a-z][^\s/>]*)[\s/>]/i.exec(bare)?.[1].toLowerCase();
  if (root === undefined) return undefined;
  if (root.startsWith('ksudoku')) return KSudokuSink;
  if (root === 'opensudoku' || root === 'svg') return OpenSudokuSink;
  return root === 'html' || !/^\s*<\?xml|<!entity/i.test(bare) ? WebPageSink : OpenSudokuSink;
}

/** For input that opens with a tag: XML or a web page, as its first element tells. */
export class MarkupSink implements Sink {
  private readonly output: (Reading | PackedPuzzles)[];
  private start: Uint8Array = new Uint8Array();
  private sink: MarkupReader | undefined;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.output = output;
  }

  push(bytes: Uint8Array): void {
    if (this.sink) return this.sink.push(bytes);
    this.start = joined([this.start, bytes.slice()]);
    const kind = sinkKindFor(new TextDecoder().decode(this.start.subarray(0, PROLOGUE_BYTES)));
    if (kind !== undefined || this.start.length >= PROLOGUE_BYTES) this.choose(kind);
  }

  end(): void {
    (this.sink ?? this.choose()).end();
  }

  private choose(Kind: SinkKind = OpenSudokuSink): MarkupReader {
    this.sink = new Kind(this.output);
    this.sink.push(this.start);
    return this.sink;
  }
}
