import { Failure } from '../../failure.ts';
import { message } from '../../text/message.ts';
import { joined, startsWith } from '../bytes.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';

type LineReader = (bytes: Uint8Array) => Iterable<string>;

/** Each is known by its first bytes, and its reader is loaded only then. */
const CONTAINERS: readonly (readonly [start: string, load: () => Promise<LineReader>])[] = [
  ['PK\x03\x04', async () => (await import('./office.ts')).linesOfOfficeFile],
  ['{\\rtf', async () => (await import('./rtf.ts')).linesOfRtf],
];
const SIGNATURE_BYTES = 5;

/** A larger chunk is cut, so that what is read from it is handed on a little at a time. */
const CHUNK_BYTES = 256 * 1024;

function* encoded(lines: Iterable<string>): Generator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = '';
  for (const line of lines) {
    text += `${line}\n`;
    if (text.length < CHUNK_BYTES) continue;
    yield encoder.encode(text);
    text = '';
  }
  yield encoder.encode(text);
}

/** The input as it is, or the text inside it if it is a workbook or a document. */
export async function* unwrapped(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const held: Uint8Array[] = [];
  let size = 0;
  let load: (() => Promise<LineReader>) | undefined;
  let isText = false;
  for await (const chunk of chunks) {
    if (!isText && !load && size + chunk.length >= SIGNATURE_BYTES) {
      const head = joined([...held, chunk.subarray(0, SIGNATURE_BYTES)]);
      load = CONTAINERS.find(([start]) => startsWith(head, start))?.[1];
      isText = !load;
      if (isText) yield* held.splice(0);
    }
    if (isText) {
      for (let start = 0; start < chunk.length; start += CHUNK_BYTES) {
        yield chunk.subarray(start, start + CHUNK_BYTES);
      }
      continue;
    }
    size += chunk.length;
    if (size > LIMITS.documentBytes) {
      const megabytes = LIMITS.documentBytes / MEGABYTE;
      throw new Failure('invalid', message('reader.documentTooLarge', { megabytes }));
    }
    // Copied, because the caller may fill the chunk's buffer again.
    held.push(new Uint8Array(chunk));
  }
  yield* load ? encoded((await load())(joined(held.splice(0)))) : held;
}
