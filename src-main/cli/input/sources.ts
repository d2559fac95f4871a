import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { LINE_FEED } from '../../../src-shared/formats/bytes.ts';
import { pathInArgument } from '../../files/path-in-argument.ts';
import { printMessage } from '../output/print.ts';
import { isTerminal } from '../output/terminal.ts';
import { usageError } from '../output/usage-error.ts';
import { NOT_AN_OPTION } from './dashed-puzzle.ts';
import type { VariantOptions } from './variant.ts';
import { expandWildcards } from './wildcards.ts';

/** One INPUT: a file, a puzzle written out, or standard input. */
export interface Source extends VariantOptions {
  /** For messages. */
  readonly name: string;
  /** In bytes, where that is known beforehand. */
  readonly size?: number;
  chunks(): Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
}

/** Larger ones are a little quicker, but outlive two minor collections and then pile up in memory. */
const CHUNK_BYTES = 64 * 1024;
const STANDARD_INPUT = 0;

/** Blocking reads: a file is always ready, and they cost far less than a stream. */
function* chunksOf(descriptor: number): Generator<Uint8Array> {
  // The reader copies what it keeps, so one buffer serves throughout.
  const chunk = new Uint8Array(CHUNK_BYTES);
  let kept = 0;
  for (;;) {
    const length = kept + readSync(descriptor, chunk.subarray(kept));
    if (length === 0) return;
    // Whole lines come back as one `PackedPuzzles`, which need not be copied to join it to another.
    const end = chunk.lastIndexOf(LINE_FEED, length - 1) + 1 || length;
    yield chunk.subarray(0, end);
    chunk.copyWithin(0, end, length);
    kept = length - end;
  }
}

function* fileChunks(path: string): Generator<Uint8Array> {
  const descriptor = openSync(path, 'r');
  try {
    yield* chunksOf(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

function standardInput(): Source {
  const name = 'standard input';
  const stats = fstatSync(STANDARD_INPUT);
  if (stats.isFile()) return { name, size: stats.size, chunks: () => chunksOf(STANDARD_INPUT) };
  const endKey = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';
  if (isTerminal('stdin')) printMessage(`Type or paste puzzles, then press ${endKey}.`);
  return { name, chunks: () => process.stdin };
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined; // Opening it will give the reason, if it is meant as a file.
  }
}

/** Tells a puzzle, even a mistyped one, from the name of a file that is not there. */
function isWrittenOut(word: string): boolean {
  if (/\n|^\s*[<{]|^https?:|\?\w+=|^:[\w-]*:/.test(word)) return true;
  // Solo's ids, SudokuPad's, and puzzles that are written in letters.
  if (/^\d+(x\d+|j)\w*[:#]|^(fpuz|scl|ctc)\w*N4Ig|^[\w.*-]{144,}$/.test(word)) return true;
  // The forums' short form of a Killer.
  if (word.length >= 60 && /[<>^].*[<>^]/.test(word)) return true;
  if (/\.[a-z]{3,10}$/i.test(word) && !/\.[xe]+$/i.test(word)) return false;
  const cells = word.replace(/[^\d０-９._*·…xXe,\t -]/gu, '').length;
  return cells >= 60 || (cells >= 9 && cells >= 0.8 * word.length);
}

/** The files that an argument stands for. In a puzzle, `*` and `?` are blanks. */
export const expandArgument = (word: string): string[] =>
  word.length >= 81 && isWrittenOut(word) ? [word] : expandWildcards(pathInArgument(word));

function sourceOf(argument: string): Source {
  if (argument === '-') return standardInput();
  const word = argument.replace(NOT_AN_OPTION, '');
  const stats = statsOf(word);
  if (word.trim() === '') return { name: `"${word}"`, size: 0, chunks: () => [] };
  if (!stats && isWrittenOut(word)) {
    const bytes = Buffer.from(word);
    const name = `"${word.replace(/\s+/g, ' ').slice(0, 12)}…"`;
    return { name, size: bytes.length, chunks: () => [bytes] };
  }
  if (stats && !stats.isFile()) return { name: word, chunks: () => createReadStream(word) };
  return { name: word, size: stats?.size ?? 0, chunks: () => fileChunks(word) };
}

/** With no INPUT, standard input is read, unless that would leave a person staring at nothing. */
export function sourcesOf(inputs: readonly string[], { variant }: VariantOptions = {}): Source[] {
  if (inputs.length === 0 && isTerminal('stdin')) {
    throw usageError(
      'No puzzle was given. Name a file, write out 81 cells with . for a blank, or give - to type it in.',
    );
  }
  return (inputs.length > 0 ? inputs : ['-'])
    .flatMap(expandArgument)
    .map((input) => ({ ...sourceOf(input), variant }));
}
