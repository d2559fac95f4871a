import type { Cell } from '../../puzzle/cells.ts';
import type { Grid } from '../../puzzle/grid.ts';
import type { Random } from '../../random.ts';
import { instantiate } from '../../wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

/** What kernel/exports.ts offers. A grid is passed as its address in the kernel's memory. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly CAPACITY: WebAssembly.Global<'i32'>;
  readonly GRIDS: WebAssembly.Global<'i32'>;
  readonly COUNTS: WebAssembly.Global<'i32'>;
  readonly LINES: WebAssembly.Global<'i32'>;
  readonly SOLUTIONS: WebAssembly.Global<'i32'>;
  solve(grid: number): number;
  solveMany(count: number): void;
  spell(count: number): void;
  seed(high: number, low: number): void;
  fill(grid: number): void;
  removeClues(grid: number, partners: number): void;
}

interface Kernel {
  readonly exports: Exports;
  /** Views of the kernel's memory, which never grows. */
  readonly grids: Uint8Array;
  readonly counts: Uint8Array;
  readonly lines: Uint8Array;
  readonly solutions: Uint8Array;
}

function load(): Kernel {
  const exports = instantiate(KERNEL_BASE64) as unknown as Exports;
  const { memory, CAPACITY, GRIDS, COUNTS, LINES, SOLUTIONS } = exports;
  return {
    exports,
    grids: new Uint8Array(memory.buffer, GRIDS.value, CAPACITY.value * 81),
    counts: new Uint8Array(memory.buffer, COUNTS.value, CAPACITY.value),
    lines: new Uint8Array(memory.buffer, LINES.value, CAPACITY.value * 82),
    solutions: new Uint8Array(memory.buffer, SOLUTIONS.value, 2 * 81),
  };
}

let loaded: Kernel | undefined;
const kernel = (): Kernel => (loaded ??= load());

/** 0, 1, or 2 for "two or more". A grid with a repeated digit has no solution. */
export function solutionCount(grid: Grid): number {
  const { exports, grids } = kernel();
  grids.set(grid);
  return exports.solve(grids.byteOffset);
}

/** A grid's first two solutions, or as many as it has. */
export function firstSolutions(grid: Grid): Grid[] {
  const count = solutionCount(grid);
  const { solutions } = kernel();
  const found: Grid[] = [];
  for (let nth = 0; nth < count; nth++) found.push(solutions.slice(nth * 81, nth * 81 + 81));
  return found;
}

/** Grids laid end to end: as 81 digits each, or as lines of 81 characters and a line feed. */
export type Packing = 'cells' | 'lines';

/** For grids laid end to end: each one's `solutionCount`, and its solution where that is 1. */
export function solveAll(
  cells: Uint8Array,
  packing: Packing,
): { counts: Uint8Array; solutions: Uint8Array<ArrayBuffer> } {
  const { exports, grids, lines, counts: batchCounts } = kernel();
  const [results, width] = packing === 'lines' ? [lines, 82] : [grids, 81];
  const counts = new Uint8Array(cells.length / 81);
  const solutions = new Uint8Array(counts.length * width);
  for (let first = 0; first < counts.length; first += batchCounts.length) {
    const size = Math.min(batchCounts.length, counts.length - first);
    grids.set(cells.subarray(first * 81, (first + size) * 81));
    exports.solveMany(size);
    if (packing === 'lines') exports.spell(size);
    counts.set(batchCounts.subarray(0, size), first);
    solutions.set(results.subarray(0, size * width), first * width);
  }
  return { counts, solutions };
}

/** Readies the kernel to work on a grid, with random numbers that depend on the caller's alone. */
function seededWith(grid: Grid, random: Random): Kernel {
  const { exports, grids } = kernel();
  exports.seed(random.below(2 ** 32), random.below(2 ** 32));
  grids.set(grid);
  return kernel();
}

/** One of a grid's solutions, picked at random. The grid must have one. */
export function randomSolution(grid: Grid, random: Random): Grid {
  const { exports, grids } = seededWith(grid, random);
  exports.fill(grids.byteOffset);
  return grids.slice(0, 81);
}

/**
 * A proper puzzle with clues taken out at random, each together with its partner, until no more
 * can go. The result is proper too.
 */
export function removeClues(givens: Grid, partners: readonly Cell[], random: Random): Grid {
  const { exports, grids } = seededWith(givens, random);
  grids.set(partners, 81);
  exports.removeClues(grids.byteOffset, grids.byteOffset + 81);
  return grids.slice(0, 81);
}
