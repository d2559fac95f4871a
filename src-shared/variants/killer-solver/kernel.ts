import { instantiate } from '../../wasm.ts';
import { KERNEL_BASE64 } from './kernel.generated.ts';

/** What kernel/exports.ts offers. */
interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly SETS: WebAssembly.Global<'i32'>;
  readonly CAGES: WebAssembly.Global<'i32'>;
  readonly CANDIDATES: WebAssembly.Global<'i32'>;
  readonly SOLUTIONS: WebAssembly.Global<'i32'>;
  solve(
    size: number,
    houses: number,
    areas: number,
    cages: number,
    limit: number,
    budget: number,
  ): number;
  guesses(): number;
}

interface Kernel {
  readonly exports: Exports;
  /** Views of the kernel's memory, which never grows. */
  readonly sets: Int32Array;
  readonly cages: Uint16Array;
  readonly candidates: Uint16Array;
  readonly solutions: Uint8Array;
}

function load(): Kernel {
  const exports = instantiate(KERNEL_BASE64) as unknown as Exports;
  const { buffer } = exports.memory;
  return {
    exports,
    sets: new Int32Array(buffer, exports.SETS.value),
    cages: new Uint16Array(buffer, exports.CAGES.value),
    candidates: new Uint16Array(buffer, exports.CANDIDATES.value),
    solutions: new Uint8Array(buffer, exports.SOLUTIONS.value),
  };
}

let loaded: Kernel | undefined;
export const kernel = (): Kernel => (loaded ??= load());
