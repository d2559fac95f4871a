import { appMethods, type AppEvents } from './app.ts';
import { exportMethods } from './export.ts';
import { historyMethods } from './history.ts';
import { labMethods, type LabEvents } from './lab.ts';
import { learnMethods } from './learn.ts';
import { libraryMethods, type LibraryEvents } from './library.ts';
import { playMethods, type PlayEvents } from './play.ts';
import { printMethods } from './print.ts';
import { scanMethods } from './scan.ts';
import { solveMethods, type SolveEvents } from './solve.ts';
import { storageMethods, type StorageEvents } from './storage.ts';

/** Everything that the window may ask of main. Client and handler types both derive from it. */
export const methods = {
  ...appMethods,
  ...playMethods,
  ...solveMethods,
  ...learnMethods,
  ...labMethods,
  ...libraryMethods,
  ...historyMethods,
  ...storageMethods,
  ...exportMethods,
  ...printMethods,
  ...scanMethods,
};

export type Methods = typeof methods;

/** Everything that main may tell the window unasked, with each event's payload. */
export type Events = AppEvents &
  PlayEvents &
  SolveEvents &
  LabEvents &
  LibraryEvents &
  StorageEvents;

export type Emit = <Name extends keyof Events>(event: Name, payload: Events[Name]) => void;
