// Node's build declares a `require` of its own, which clashes with the one that electron-vite adds.
import { Unzip, UnzipInflate } from 'fflate/browser';
import { Failure } from '../../failure.ts';
import { message } from '../../text/message.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';

/** A file of an archive, in the pieces in which it was unpacked. */
export type Part = readonly Uint8Array[];

/** A piece can grow a thousandfold before it is counted. */
const PIECE_BYTES = 8192;
const MOST_FILES = 10_000;

export const tooLargeUnpacked = (): Failure =>
  new Failure(
    'invalid',
    message('reader.unpackedTooLarge', { megabytes: LIMITS.unpackedBytes / MEGABYTE }),
  );

export const damagedArchive = (): Failure =>
  new Failure('invalid', message('reader.archiveDamaged'));

/** The files whose names match. What comes out is counted, since the stated sizes may be false. */
export function unzip(bytes: Uint8Array, wanted: RegExp): Map<string, Part> {
  const parts = new Map<string, Part>();
  let [size, files, unfinished] = [0, 0, 0];
  const archive = new Unzip((file) => {
    if (++files > MOST_FILES) throw new Failure('invalid', message('reader.isZip'));
    if (!wanted.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    unfinished++;
    file.ondata = (error, piece, isLast) => {
      if (error) throw error;
      size += piece.length;
      if (size > LIMITS.unpackedBytes) throw tooLargeUnpacked();
      pieces.push(piece);
      if (isLast) unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  try {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES;
      archive.push(bytes.subarray(start, end), end >= bytes.length);
    }
  } catch (error) {
    throw error instanceof Failure ? error : damagedArchive();
  }
  if (unfinished > 0) throw damagedArchive();
  return parts;
}
