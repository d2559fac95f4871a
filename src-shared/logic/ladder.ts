import { LEVELS, type Level } from '../grid/levels.ts';
import { intersections } from './finders/intersections.ts';
import { fullHouses, hiddenSingles, nakedSingles } from './finders/singles.ts';
import { hiddenSubsets, nakedSubsets } from './finders/subsets.ts';
import type { Finder, Sheet } from './sheet.ts';
import type { Step } from './step.ts';
import { TECHNIQUES, type TechniqueId } from './techniques.ts';

export const LADDER: readonly { technique: TechniqueId; find: Finder }[] = [
  { technique: 'full-house', find: fullHouses },
  { technique: 'hidden-single', find: hiddenSingles },
  { technique: 'naked-single', find: nakedSingles },
  { technique: 'pointing', find: (sheet) => intersections(sheet, 'pointing') },
  { technique: 'claiming', find: (sheet) => intersections(sheet, 'claiming') },
  { technique: 'naked-pair', find: (sheet) => nakedSubsets(sheet, 2) },
  { technique: 'hidden-pair', find: (sheet) => hiddenSubsets(sheet, 2) },
  { technique: 'naked-triple', find: (sheet) => nakedSubsets(sheet, 3) },
  { technique: 'hidden-triple', find: (sheet) => hiddenSubsets(sheet, 3) },
  { technique: 'naked-quad', find: (sheet) => nakedSubsets(sheet, 4) },
  { technique: 'hidden-quad', find: (sheet) => hiddenSubsets(sheet, 4) },
];

export function easiestStep(sheet: Sheet, ceiling: Level = 'evil', from = 0): Step | undefined {
  for (const { technique, find } of LADDER.slice(from)) {
    if (LEVELS.indexOf(TECHNIQUES[technique].level) > LEVELS.indexOf(ceiling)) break;
    for (const step of find(sheet)) return step;
  }
  return undefined;
}
