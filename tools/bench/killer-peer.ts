import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cellName } from '../../src-shared/puzzle/cells.ts';
import { CLASSIC } from '../../src-shared/puzzle/layout.ts';
import type { Rules } from '../../src-shared/puzzle/rules.ts';

/** Up to two solutions of a 9×9 Killer with no clues, as lines. */
export type KillerContender = (rules: Rules) => string[];

interface PeerModule {
  readonly SimpleSolver: new () => { solutions(cages: string, limit: number): Iterable<object> };
}

/** sigh/Interactive-Sudoku-Solver, from the folder that it is checked out in. */
export async function interactiveSudokuSolver(folder: string): Promise<KillerContender> {
  // It is written for a browser, where its modules find these.
  Object.assign(globalThis, { self: globalThis, VERSION_PARAM: '' });
  const entry = pathToFileURL(resolve(folder, 'js/sandbox/simple_solver.js')).href;
  const solver = new ((await import(entry)) as PeerModule).SimpleSolver();
  return ({ cages = [] }) => {
    const parts = cages.map(({ sum, cells }) =>
      ['.Cage', sum, ...cells.map((cell) => cellName(CLASSIC, cell).toUpperCase())].join('~'),
    );
    return Array.from(solver.solutions(parts.join(''), 2), String);
  };
}
