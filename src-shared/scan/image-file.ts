import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';

/** The most that the reader takes on. A 50-megapixel phone photo fits. */
export const MOST_PIXELS = 64_000_000;
export const MOST_BYTES = 64 * 1024 * 1024;
export const MOST_PAGES = 1000;

/** How far into a PDF the first puzzle is looked for, when no page is named. */
export const SEARCHED_PAGES = 10;

export type ImageKind = 'JPEG' | 'PNG' | 'WebP' | 'HEIC' | 'PDF' | 'AVIF' | 'GIF' | 'TIFF' | 'BMP';

const SIGNATURES: readonly (readonly [ImageKind, RegExp])[] = [
  ['JPEG', /^\xff\xd8\xff/],
  ['PNG', /^\x89PNG\r\n/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['AVIF', /^.{4}ftypavi[fs]/s],
  ['HEIC', /^.{4}ftyp(he[iv][cxms]|m[is]f1)/s],
  ['PDF', /^(\xef\xbb\xbf)?\s*%PDF-/],
  ['GIF', /^GIF8[79]a/],
  ['TIFF', /^(II\*\0|MM\0\*)/],
  ['BMP', /^BM.{4}\0{4}/s],
];

/** What kind of picture a file is, by its first bytes and whatever its name says. */
export function imageKindOf(bytes: Uint8Array): ImageKind | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 16));
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}

export function checkFileSize(bytes: Uint8Array): void {
  if (bytes.length <= MOST_BYTES) return;

  throw new Failure('invalid', message('photo.tooLarge', { megabytes: MOST_BYTES / 2 ** 20 }));
}
