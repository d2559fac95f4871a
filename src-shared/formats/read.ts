import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';
import { joined, LINE_FEED, refuseBinary, transcoderFor, type Sink } from './bytes.ts';
import { unwrapped } from './containers/unwrap.ts';
import { problem, unpacked, type Reading, type PackedPuzzles } from './reading.ts';
import { LineSplitter } from './line-splitter.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
type Items = (Reading | PackedPuzzles)[];

const HEAD_BYTES = 512;
const SPACE = 32;

/** The start of XML, of a web page or of a part of one. Other text may open with `<name>` too. */
const MARKUP =
  /^<(\?xml|!|(opensudoku|ksudoku|svg|html|head|body|meta|link|style|script|title|table|tbody|thead|tr|div|span|section|article|main|figure|form|center|font|pre|code|input|h\d|[uo]l|[abp]|br|[a-z]+-[a-z-]+)[\s/>])/i;

/** How much tells what kind of input this is. It ends with a line, so a typed one is answered. */
function headLength(bytes: Uint8Array): number | undefined {
  const lineEnd = bytes.subarray(0, HEAD_BYTES).indexOf(LINE_FEED, 81);
  if (lineEnd >= 0) return lineEnd + 1;
  return bytes.length >= HEAD_BYTES ? HEAD_BYTES : undefined;
}

async function sinkFor(head: Uint8Array, batch: Items): Promise<Sink> {
  refuseBinary(head);
  const start = new TextDecoder().decode(head).trimStart();
  if (MARKUP.test(start)) {
    const { MarkupSink } = await import('./markup.ts');
    return new MarkupSink(batch);
  }
  if (!/^([{[]|ipuz\s*\()/.test(start)) return new LineSplitter(batch);
  const { JsonSink } = await import('./json-sink.ts');
  return new JsonSink(batch);
}

/** The input as UTF-8, with the same head for a first chunk however the input is cut. */
async function* inUtf8(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let head: Uint8Array = new Uint8Array();
  let transcode: ((chunk: Uint8Array) => Uint8Array) | undefined;
  for await (const chunk of chunks) {
    if (transcode) {
      yield transcode(chunk);
      continue;
    }
    head = joined([head, chunk]);
    const length = headLength(head);
    if (length === undefined) {
      // Copied, because the caller may fill the chunk's buffer again.
      head = new Uint8Array(head);
      continue;
    }
    transcode = transcoderFor(head.subarray(0, length));
    yield transcode(head.subarray(0, length));
    yield transcode(head.subarray(length));
  }
  if (!transcode) yield transcoderFor(head)(head);
}

/**
 * Reads any format, told apart by content, in flat memory. It yields what each chunk completed, in
 * input order, and at least one item in all. Bad input becomes a problem and is never thrown.
 */
export async function* streamPuzzles(chunks: Chunks): AsyncGenerator<Items> {
  const batch: Items = [];
  let sink: Sink | undefined;
  let isBlank = true;
  let hasYielded = false;
  try {
    for await (const chunk of inUtf8(unwrapped(chunks))) {
      const isHead = !sink;
      sink ??= await sinkFor(chunk, batch);
      isBlank &&= chunk.every((byte) => byte <= SPACE);
      await sink.push(chunk);
      // What follows at once may say more of the last puzzle: the rest of a line, or of the head's chunk.
      const isMidLine = chunk.length > 0 && chunk[chunk.length - 1] >= SPACE;
      const count = batch.length - (isHead || isMidLine ? 1 : 0);
      if (count <= 0) continue;
      hasYielded = true;
      yield batch.splice(0, count);
    }
    await sink?.end();
  } catch (error) {
    if (!(error instanceof Failure && error.code === 'invalid')) throw error;
    batch.push(problem(error.reason));
  }
  if (batch.length > 0) yield batch;
  else if (isBlank) yield [problem(message('reader.empty'))];
  else if (!hasYielded) {
    yield [problem(message('reader.noPuzzle'))];
  }
}

/** Reads a whole file or a pasted text. The result is never empty. */
export async function readPuzzles(input: Uint8Array | string): Promise<Reading[]> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const readings: Reading[] = [];
  for await (const batch of streamPuzzles([bytes])) {
    for (const reading of unpacked(batch)) readings.push(reading);
  }
  return readings;
}
