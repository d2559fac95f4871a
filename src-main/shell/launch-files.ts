import { EventEmitter } from 'node:events';
import { resolve } from 'node:path';
import { app } from 'electron';
import * as v from 'valibot';
import { pathInArgument } from '../files/path-in-argument.ts';
import { isOnlyInstance } from './single-instance.ts';

const handOverSchema = v.object({ paths: v.array(v.string()) });

function pathsInArguments(): string[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'));
  // Unpackaged, the first word names the app itself.
  return words.slice(app.isPackaged ? 0 : 1).map((word) => resolve(pathInArgument(word)));
}

/** Collects files from the arguments, from a second instance and from macOS. */
export class LaunchFiles extends EventEmitter<{ launched: [] }> {
  #paths = pathsInArguments();

  /** Call before the app is ready. False when another Nonet runs and has been given the files. */
  claimInstance(): boolean {
    // A second instance's arguments may arrive reordered, so the paths travel as data.
    if (!isOnlyInstance({ paths: this.#paths })) return false;
    app.on('second-instance', (_event, _arguments, _folder, data) =>
      this.#add(v.is(handOverSchema, data) ? data.paths : []),
    );
    app.on('open-file', (event, path) => {
      event.preventDefault();
      this.#add([path]);
    });
    return true;
  }

  take(): string | undefined {
    return this.#paths.shift();
  }

  #add(paths: readonly string[]): void {
    this.#paths.push(...paths);
    this.emit('launched');
  }
}
