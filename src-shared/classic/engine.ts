import type { Engine } from '../puzzle/engine.ts';
import { CLASSIC } from '../puzzle/layout.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { verdictOf } from './solver/verdict.ts';

export const CLASSIC_ENGINE: Engine = {
  layout: CLASSIC,
  levels: LEVELS,
  verdictOf,
  async loadLogic() {
    const [{ logicFor }, { rate }] = await Promise.all([
      import('../logic/logic-for.ts'),
      import('./rate.ts'),
    ]);
    return { ...logicFor(CLASSIC), rate };
  },
  async loadGenerator() {
    const [{ generate }, { dailyPuzzle }] = await Promise.all([
      import('./generator/generate.ts'),
      import('./generator/daily.ts'),
    ]);
    const { rules } = CLASSIC;
    return {
      generate: (request) => ({ ...generate(request), rules }),
      dailyPuzzle: (date, level) => ({ ...dailyPuzzle(date, level), rules }),
    };
  },
  async loadDiagnosis() {
    const [{ findTypos }, { undecidedCells }] = await Promise.all([
      import('./solver/typos/find.ts'),
      import('./solver/undecided.ts'),
    ]);
    return { findTypos, undecidedCells };
  },
};
