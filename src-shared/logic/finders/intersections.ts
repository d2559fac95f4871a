import { HOUSES } from '../../classic/houses.ts';
import { bitOf, digitsOf } from '../../puzzle/candidates.ts';
import { removal, type Intersection, type Step } from '../../puzzle/step.ts';
import { CROSSINGS } from '../crossings.ts';
import type { Sheet } from '../sheet.ts';

/** Pointing: a box's places for a digit all lie in one line. Claiming: a line's, in one box. */
export function intersections(
  sheet: Sheet,
  technique: 'pointing' | 'claiming',
): Step<Intersection>[] {
  const { candidates } = sheet;
  const pointing = technique === 'pointing';
  const digits = CROSSINGS.map(
    ({ cells }) => candidates[cells[0]] | candidates[cells[1]] | candidates[cells[2]],
  );
  const steps: Step<Intersection>[] = [];
  CROSSINGS.forEach(({ line, box, cells: shared, restOfLine, restOfBox }, index) => {
    const inLine = digits[restOfLine[0]] | digits[restOfLine[1]];
    const inBox = digits[restOfBox[0]] | digits[restOfBox[1]];
    const locked = digits[index] & (pointing ? inLine & ~inBox : inBox & ~inLine);
    if (!locked) return;
    const [base, cover] = pointing ? [box, line] : [line, box];
    const others = HOUSES[cover].filter((cell) => !shared.includes(cell));
    for (const digit of digitsOf(locked)) {
      const cells = shared.filter((cell) => sheet.has(cell, digit));
      if (cells.length < 2) continue;
      steps.push(
        removal(technique, pointing ? 2.6 : 2.8, sheet.candidatesIn(others, bitOf(digit)), {
          kind: 'intersection',
          digit,
          base,
          cover,
          cells,
        }),
      );
    }
  });
  return steps;
}
