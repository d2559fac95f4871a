import { Failure } from '../failure.ts';
import { message, type Message } from '../text/message.ts';

/** Takes UTF-8 in pieces of any size. It throws `Failure('invalid')` to refuse all that is left. */
export interface Sink {
  push(bytes: Uint8Array): void | Promise<void>;
  end(): void | Promise<void>;
}

export const LINE_FEED = 10;

export const dataViewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const filled = pieces.filter((piece) => piece.length > 0);
  if (filled.length === 1) return filled[0];
  const whole = new Uint8Array(filled.reduce((sum, piece) => sum + piece.length, 0));
  let end = 0;
  for (const piece of filled) {
    whole.set(piece, end);
    end += piece.length;
  }
  return whole;
}

export const startsWith = (bytes: Uint8Array, signature: string): boolean =>
  [...signature].every((character, at) => bytes[at] === character.charCodeAt(0));

const SIGNATURES: readonly (readonly [start: string, refusal: Message])[] = [
  ['%PDF-', message('reader.isPdf')],
  ['\xd0\xcf\x11\xe0', message('reader.isWorkbook')],
  ['\x1f\x8b', message('reader.isGzip')],
  ['\x89PNG', message('reader.isPicture')],
  ['\xff\xd8\xff', message('reader.isPicture')],
  ['GIF8', message('reader.isPicture')],
  ['SQLite format', message('reader.isDatabase')],
];

/** Text has tabs, line and page breaks, terminal colours and perhaps an end-of-file mark. */
const isBinaryByte = (byte: number): boolean => byte < 8 || (byte > 13 && byte < 26);

export function refuseBinary(head: Uint8Array): void {
  const known = SIGNATURES.find(([start]) => startsWith(head, start));
  if (known) throw new Failure('invalid', known[1]);
  // One stray byte is one bad line, and must not lose the others.
  if (head.filter(isBinaryByte).length > Math.max(1, head.length / 50)) {
    throw new Failure('invalid', message('reader.isBinary'));
  }
}

function wideEncodingOf(head: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (startsWith(head, '\xff\xfe\0\0') || startsWith(head, '\0\0\xfe\xff')) {
    throw new Failure('invalid', message('reader.isUtf32'));
  }
  if (startsWith(head, '\xff\xfe')) return 'utf-16le';
  if (startsWith(head, '\xfe\xff')) return 'utf-16be';
  // With no mark, digits and dots give UTF-16 away: every other byte is 0.

  const zeros = [0, 0];
  head.forEach((byte, at) => (zeros[at % 2] += byte === 0 ? 1 : 0));
  if (Math.max(...zeros) <= head.length / 8 + 4 * Math.min(...zeros)) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

/** Turns each chunk of an input that starts like this into UTF-8 with no mark. */
export function transcoderFor(head: Uint8Array): (chunk: Uint8Array) => Uint8Array {
  const encoding = wideEncodingOf(head);
  if (!encoding) {
    let skip = startsWith(head, '\xef\xbb\xbf') ? 3 : 0;
    return (chunk) => {
      // A plain view, since the methods of Node's Buffer differ: its `slice` does not copy.
      const view = new Uint8Array(chunk.buffer, chunk.byteOffset + skip, chunk.length - skip);
      skip = 0;
      return view;
    };
  }
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  return (chunk) => encoder.encode(decoder.decode(chunk, { stream: true }));
}

const utf8 = new TextDecoder();

/** As a stream, since Node 20 otherwise takes Windows-1252 for Latin-1, and loses `€` and `’`. */
export const decodedAs = (encoding: string, bytes: Uint8Array): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

/** What is not valid UTF-8 is nearly always Windows-1252, where 0x85 is `…` and 0x96 a dash. */
export function textOf(bytes: Uint8Array): string {
  const text = utf8.decode(bytes);
  return text.includes('\ufffd') ? decodedAs('windows-1252', bytes) : text;
}
