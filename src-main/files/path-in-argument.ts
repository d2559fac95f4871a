import { fileURLToPath } from 'node:url';

/** A file manager may name a file by its `file://` address. Any other word is left as it is. */
export function pathInArgument(word: string): string {
  try {
    return /^file:\//i.test(word) ? fileURLToPath(word) : word;
  } catch {
    return word; // It is on another machine, or malformed. Opening it will say that it is not there.
  }
}
