import { bitOf, countOf } from '../../grid/candidates.ts';
import { cellsAt } from '../bits.ts';
import { BOX_TO_LINE, LINE_TO_BOX } from '../crossings.ts';
import type { Sheet } from '../sheet.ts';
import { removal, type Intersection, type Step } from '../step.ts';

export function* intersections(
  sheet: Sheet,
  technique: 'pointing' | 'claiming',
): Iterable<Step<Intersection>> {
  const pointing = technique === 'pointing';
  for (const { base, cover, inBase, inCover } of pointing ? BOX_TO_LINE : LINE_TO_BOX) {
    for (let digit = 1; digit <= 9; digit++) {
      const places = sheet.places(base, digit);
      if (places & ~inBase || countOf(places) < 2) continue;
      const victims = sheet.places(cover, digit) & ~inCover;
      if (!victims) continue;
      const eliminations = sheet.candidatesIn(cellsAt(cover, victims), bitOf(digit));
      const cells = cellsAt(base, places);
      yield removal(technique, pointing ? 2.6 : 2.8, eliminations, {
        kind: 'intersection',
        digit,
        base,
        cover,
        cells,
      });
    }
  }
}
