import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const ROOT = resolve(import.meta.dirname, '../..');

/** A reason to stop that is shown as it is, with no stack trace. */
export class SetupError extends Error {}

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/** @returns {boolean} */
export const isRoot = () => process.getuid?.() === 0;

/** @param {string} program @returns {boolean} */
export const isOnPath = (program) =>
  (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));

/** @param {string} program @param {string[]} words @param {Options} [options] @returns {void} */
export function run(program, words, options) {
  if (spawnSync(program, words, { cwd: ROOT, stdio: 'inherit', ...options }).status !== 0) {
    throw new SetupError(`This failed: ${[program, ...words].join(' ')}`);
  }
}

/** @param {string} program @param {string[]} words @returns {string} */
export const outputOf = (program, words) =>
  spawnSync(program, words, { cwd: ROOT, encoding: 'utf8', maxBuffer: 1 << 26 }).stdout ?? '';

/**
 * Runs a script by its path, since the launchers in node_modules/.bin need a shell on Windows.
 * @param {string} script @param {string[]} [words] @returns {void}
 */
export const runScript = (script, words = []) => run(process.execPath, [script, ...words]);
