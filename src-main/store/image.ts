/**
 * Reads a database without SQLite, which writes beside any file that it opens in WAL mode. That
 * cannot be done on a read-only or full disk, and must not be done to a newer or damaged file.
 * The layout is that of SQLite's "Database File Format".
 */
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { StoreError } from './problems.ts';
import { walOf } from './files.ts';

const SIGNATURE = 'SQLite format 3\0';
const HEADER_SIZE = 100;
const WAL_HEADER_SIZE = 32;
const FRAME_HEADER_SIZE = 24;
const WAL_MAGIC = 0x377f0682;

interface Commits {
  /** The latest contents of each changed page, by its number from 1. */
  readonly pages: Map<number, Buffer>;
  /** The database's size in bytes after the last commit. */
  readonly size: number;
}

/** Returns a function that adds bytes to the WAL's running checksum, and compares the result. */
function checksumFor(wal: Buffer): (parts: Buffer[], expected: Buffer) => boolean {
  const littleEndian = wal.readUInt32BE(0) === WAL_MAGIC;
  let [first, second] = [0, 0];
  return (parts, expected) => {
    for (const part of parts) {
      const words = new DataView(part.buffer, part.byteOffset, part.length);
      for (let at = 0; at < part.length; at += 8) {
        first = (first + words.getUint32(at, littleEndian) + second) >>> 0;
        second = (second + words.getUint32(at + 4, littleEndian) + first) >>> 0;
      }
    }
    return first === expected.readUInt32BE(0) && second === expected.readUInt32BE(4);
  };
}

function commitsBeside(file: string): Commits | undefined {
  if (walOwnership(file) !== 'possible') return undefined;
  const wal = readFileSync(walOf(file));
  if (wal.length < WAL_HEADER_SIZE || (wal.readUInt32BE(0) & ~1) !== WAL_MAGIC) return undefined;
  const addsUp = checksumFor(wal);
  if (!addsUp([wal.subarray(0, 24)], wal.subarray(24))) return undefined;

  const pageSize = wal.readUInt32BE(8);
  const frameSize = FRAME_HEADER_SIZE + pageSize;
  const salt = wal.subarray(16, 24);
  const frames: [number, Buffer][] = [];
  let [committed, size] = [0, 0];
  for (let at = WAL_HEADER_SIZE; at + frameSize <= wal.length; at += frameSize) {
    const frame = wal.subarray(at, at + frameSize);
    const page = frame.subarray(FRAME_HEADER_SIZE);
    if (!salt.equals(frame.subarray(8, 16))) break;
    if (!addsUp([frame.subarray(0, 8), page], frame.subarray(16))) break;
    frames.push([frame.readUInt32BE(0), page]);
    const pagesAfterCommit = frame.readUInt32BE(4);
    if (pagesAfterCommit > 0) [committed, size] = [frames.length, pagesAfterCommit * pageSize];
  }
  return committed > 0 ? { pages: new Map(frames.slice(0, committed)), size } : undefined;
}

function headerOf(file: string): Buffer {
  const header = Buffer.alloc(HEADER_SIZE);
  const descriptor = openSync(file, 'r');
  try {
    readSync(descriptor, header);
  } finally {
    closeSync(descriptor);
  }
  return header;
}

/** Every backup is marked so, and a database is marked otherwise before it gets a WAL. */
const standsAlone = (header: Buffer): boolean => header[18] === 1 && header[19] === 1;

/** Whether the WAL beside a file can be that file's own. */
export function walOwnership(file: string): 'none' | 'possible' | 'foreign' {
  if (!statSync(walOf(file), { throwIfNoEntry: false })?.size) return 'none';
  return standsAlone(headerOf(file)) ? 'foreign' : 'possible';
}

export function readHeader(file: string): { format: number; applicationId: number } {
  const start = headerOf(file);
  if (start.toString('latin1', 0, SIGNATURE.length) !== SIGNATURE) {
    throw new StoreError('damaged', 'it is not a database');
  }
  const header = commitsBeside(file)?.pages.get(1) ?? start;
  return { format: header.readInt32BE(60), applicationId: header.readInt32BE(68) };
}

/** The database's bytes, with every commit in its own WAL applied. */
export function readImage(file: string): Buffer {
  const bytes = readFileSync(file);
  const commits = commitsBeside(file);
  if (!commits) return bytes;
  const image = Buffer.alloc(commits.size);
  bytes.copy(image);
  for (const [number, page] of commits.pages) page.copy(image, (number - 1) * page.length);
  return image;
}

/** Marks an image as needing no WAL: so it can live in memory, or stand alone as one file. */
export const withoutWal = (image: Buffer): Buffer => image.fill(1, 18, 20);
