import type { Engine } from '../puzzle/engine.ts';
import { levelsOf, recipeOf } from '../puzzle/kinds.ts';
import { layoutOf } from '../puzzle/layout.ts';
import type { Rules } from '../puzzle/rules.ts';
import { checkRules } from './check-rules.ts';
import { killerVerdictOf } from './killer-solver/verdict.ts';
import { verdictOf } from './solver/verdict.ts';

export function variantEngine(rules: Rules): Engine {
  checkRules(rules);
  const layout = layoutOf(rules);
  return {
    layout,
    levels: levelsOf(recipeOf(rules)),
    verdictOf: (grid) => (rules.cages?.length ? killerVerdictOf : verdictOf)(layout, grid),
    async loadLogic() {
      const [{ logicFor }, { rate }] = await Promise.all([
        import('../logic/logic-for.ts'),
        import('./rate.ts'),
      ]);
      return { ...logicFor(layout), rate: (givens) => rate(layout, givens) };
    },
    async loadGenerator() {
      const { generatorOf } = await import('./generator/generate.ts');
      return generatorOf(rules);
    },
    async loadDiagnosis() {
      const [{ findTypos }, { undecidedCells }] = await Promise.all([
        rules.cages?.length ? import('./killer-slips/find.ts') : import('./typos.ts'),
        import('./undecided.ts'),
      ]);
      return {
        findTypos: (grid) => findTypos(layout, grid),
        undecidedCells: (givens, solution) => undecidedCells(layout, givens, solution),
      };
    },
  };
}
