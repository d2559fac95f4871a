// Compiles each solver's AssemblyScript kernel into a module that holds its WebAssembly bytes.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

/** The folders that hold a `kernel/`, each with its own compiler options. */
const SOLVERS = {
  'classic/solver': [],
  'variants/killer-solver': ['--uncheckedBehavior', 'always'],
};

/**
 * @param {string} kernel
 * @returns {string} A hash of all that the bytes depend on.
 */
function fingerprint(kernel) {
  const sources = readdirSync(kernel).filter((name) => name.endsWith('.ts'));
  const files = [
    import.meta.filename,
    createRequire(import.meta.url).resolve('assemblyscript/package.json'),
    ...sources.sort().map((name) => join(kernel, name)),
  ];
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex');
}

/**
 * @param {string} kernel
 * @param {string[]} options
 * @returns {Promise<Uint8Array>}
 */
async function compile(kernel, options) {
  const { main } = await import('assemblyscript/asc');
  /** @type {Uint8Array | undefined} */
  let bytes;
  const { error, stderr } = await main(
    [
      ...['exports.ts', '--baseDir', kernel, '--outFile', 'kernel.wasm'],
      ...['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert', '--use', 'abort='],
      ...options,
    ],
    {
      readFile(name, folder) {
        // The compiler adds `.ts` to every import, and ours have it already.
        const path = join(folder, name.replace(/\.ts\.ts$/, '.ts'));
        return existsSync(path) ? readFileSync(path, 'utf8') : null;
      },
      writeFile(_name, contents) {
        if (typeof contents !== 'string') bytes = contents;
      },
    },
  );
  if (error || !bytes) throw new Error(`The kernel did not compile.\n${stderr}`, { cause: error });
  return bytes;
}

for (const [folder, options] of Object.entries(SOLVERS)) {
  const solver = join(import.meta.dirname, '../../src-shared', folder);
  const kernel = join(solver, 'kernel');
  const target = join(solver, 'kernel.generated.ts');
  const header = `// Made by tools/kernel/build.mjs from sources ${fingerprint(kernel)}\n`;
  if (!existsSync(target) || !readFileSync(target, 'utf8').startsWith(header)) {
    const base64 = Buffer.from(await compile(kernel, options)).toString('base64');
    // By way of a rename, so that an interrupted build cannot pass for a finished one.
    const draft = join(solver, `kernel.${process.pid}.generated.ts`);
    writeFileSync(draft, `${header}export const KERNEL_BASE64: string = '${base64}';\n`);
    renameSync(draft, target);
  }
}
