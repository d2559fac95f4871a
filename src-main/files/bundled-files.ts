import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../src-shared/failure.ts';
import { message } from '../../src-shared/text/message.ts';

/**
 * Finds a font, a model or a library, named by its path from the project's root.
 * The command line's build copies these to out/cli/files, where the app finds them too, so that
 * each is shipped once.
 */
export function bundledFilePath(source: string): string {
  const here = dirname(fileURLToPath(import.meta.url));
  const name = basename(source);
  const places = [
    join(here, 'files', name), // from out/cli
    join(here, '../cli/files', name), // from out/main
    join(here, '../../cli/files', name), // from out/main/chunks
    join(here, '../..', source), // from the sources
  ];
  const found = places.find((place) => existsSync(place));
  if (!found) throw new Failure('internal', message('failure.notInstalled', { name }));
  return found;
}

export const readBundledFile = (source: string): Buffer => readFileSync(bundledFilePath(source));
