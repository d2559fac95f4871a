import { imageSize } from 'image-size';
import { Failure } from '../../../src-shared/failure.ts';
import { checkFileSize, imageKindOf, MOST_PIXELS } from '../../../src-shared/scan/image-file.ts';
import { flatten, type Picture } from '../../../src-shared/scan/picture.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { SCAN_FILE } from './files.ts';

const SHORTEST_SIDE = 90;

function emscriptenOptions(file: string, warn: (text: string) => void): object {
  // Left to itself, a failing decoder prints to the terminal and sets the exit status.
  const quit = (_status: number, reason: unknown): never => {
    throw reason;
  };
  return { wasmBinary: readBundledFile(file), print: warn, printErr: warn, quit };
}

// The JPEG and WebP decoders start afresh for each image, as one that has failed is of no more use.
const DECODERS = {
  async JPEG(file: ArrayBuffer, obeyTag: boolean): Promise<Picture> {
    const { init, default: decode } = await import('@jsquash/jpeg/decode.js');
    const warnings: string[] = [];
    await init(emscriptenOptions(SCAN_FILE.jpeg, (text) => warnings.push(text)));
    const picture = await decode(file, { preserveOrientation: obeyTag });
    // The decoder would fill the missing part with grey, and the clues there would pass for blanks.
    const cutShort = warnings.find((text) => /premature end/i.test(text));
    if (cutShort) throw new Error(cutShort);
    return picture;
  },
  async PNG(file: ArrayBuffer): Promise<Picture> {
    const { init, decode } = await import('@jsquash/png/decode.js');
    await init(readBundledFile(SCAN_FILE.png));
    return decode(file);
  },
  async WebP(file: ArrayBuffer): Promise<Picture> {
    const { init, default: decode } = await import('@jsquash/webp/decode.js');
    await init(emscriptenOptions(SCAN_FILE.webp, () => undefined));
    return decode(file);
  },
  async HEIC(file: ArrayBuffer): Promise<Picture> {
    const { decodeHeic } = await import('./heic.ts');
    return decodeHeic(new Uint8Array(file), checkSize);
  },
};

const refusal = (reason: Message): Failure => new Failure('invalid', reason);

const isDecodable = (kind: string): kind is keyof typeof DECODERS => kind in DECODERS;

function readableKind(bytes: Uint8Array): keyof typeof DECODERS | 'PDF' {
  if (bytes.length === 0) throw refusal(message('photo.empty'));
  const kind = imageKindOf(bytes);
  if (kind === undefined) throw refusal(message('photo.notImage'));
  if (kind === 'PDF' || isDecodable(kind)) return kind;
  throw refusal(message('photo.otherKind', { kind }));
}

function checkSize({ width, height }: { width: number; height: number }): void {
  if (width * height > MOST_PIXELS) {
    throw refusal(message('photo.tooManyPixels', { width, height, megapixels: MOST_PIXELS / 1e6 }));
  }
  if (Math.min(width, height) < SHORTEST_SIDE) {
    throw refusal(message('photo.tooSmall', { width, height }));
  }
}

/**
 * A rotation tag is often wrong for a page on a table. Obeying it only makes the photo look as it
 * does in other programs: which way up a grid is read depends on its digits.
 */
export async function decodeImage(
  bytes: Uint8Array,
  { obeyTag = true, page = 1 } = {},
): Promise<Picture> {
  const kind = readableKind(bytes);
  checkFileSize(bytes);
  if (kind === 'PDF') return (await import('./pdf.ts')).renderPage(bytes, page);
  try {
    // A HEIC file holds many images, and only its decoder knows which is the photo.
    if (kind !== 'HEIC') checkSize(imageSize(bytes));
    const { width, height, data } = await DECODERS[kind](new Uint8Array(bytes).buffer, obeyTag);
    const picture = { width, height, data };
    if (kind !== 'JPEG') flatten(picture);
    return picture;
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw new Failure('invalid', message('photo.damaged', { kind }), { cause });
  }
}
