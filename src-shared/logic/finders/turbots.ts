import { boxOf, cellAt, columnOf, rowOf } from '../../classic/cells.ts';
import { FIRST_BOX, FIRST_COLUMN, HOUSES, sees } from '../../classic/houses.ts';
import { removal, type Chain, type Step } from '../../puzzle/step.ts';
import { cellsAt } from '../bits.ts';
import { common, overlap, PEER_SETS } from '../cell-set.ts';
import type { Sheet } from '../sheet.ts';
import { BOX_COLUMNS, conjugatesBothWays, houseLink, THIRDS, type Conjugates } from './links.ts';

const RATINGS = { skyscraper: 4, 'two-string-kite': 4.1, 'turbot-fish': 4.2 };
type Shape = keyof typeof RATINGS;

/** Two pairs of one digit, where the first's end sees the second's start. */
function joinedPairs(sheet: Sheet): [Conjugates, Conjugates][] {
  const joined: [Conjugates, Conjugates][] = [];
  sheet.surveyed(conjugatesBothWays).forEach((pairs, digit) => {
    if (pairs.length < 4) return;
    const places = sheet.cellsWith(digit);
    for (const a of pairs) {
      const targets = common(places, PEER_SETS[a.first]);
      for (const b of pairs) {
        if (a.first >= b.second || !overlap(targets, PEER_SETS[b.second])) continue;
        if (!sees(a.second, b.first) || a.first === b.first || a.second === b.second) continue;
        joined.push([a, b]);
      }
    }
  });
  return joined;
}

function shapeOf(a: Conjugates, b: Conjugates): Shape {
  if (a.house >= FIRST_BOX || b.house >= FIRST_BOX) return 'turbot-fish';
  if (a.house < FIRST_COLUMN !== b.house < FIRST_COLUMN) {
    return boxOf(a.second) === boxOf(b.first) ? 'two-string-kite' : 'turbot-fish';
  }
  const across = a.house < FIRST_COLUMN ? columnOf : rowOf;
  return across(a.second) === across(b.first) ? 'skyscraper' : 'turbot-fish';
}

/** Chains of two pairs. Skyscrapers and kites are turbot fish of a special shape. */
export function* turbots(sheet: Sheet, shape: Shape): Iterable<Step<Chain>> {
  for (const [a, b] of sheet.surveyed(joinedPairs)) {
    if (shape !== 'turbot-fish' && shapeOf(a, b) !== shape) continue;
    yield removal(shape, RATINGS[shape], sheet.seeing([a.first, b.second], a.digit), {
      kind: 'chain',
      links: [houseLink(a), houseLink(b)],
      loop: false,
    });
  }
}

/** A pair in a line, one end of which looks into a box whose places form a cross. */
export function* emptyRectangles(sheet: Sheet): Iterable<Step<Chain>> {
  for (const pair of sheet.surveyed(conjugatesBothWays).flat()) {
    const { digit, first: far, second: near } = pair;
    if (pair.house >= FIRST_BOX || boxOf(far) === boxOf(near)) continue;
    const inRow = pair.house < FIRST_COLUMN;
    for (let line = 0; line < 9; line++) {
      const centre = inRow ? cellAt(line, columnOf(near)) : cellAt(rowOf(near), line);
      const victim = inRow ? cellAt(line, columnOf(far)) : cellAt(rowOf(far), line);
      if (boxOf(centre) === boxOf(near) || !sheet.has(victim, digit)) continue;
      const house = FIRST_BOX + boxOf(centre);
      const slot = HOUSES[house].indexOf(centre);
      const row = THIRDS[Math.floor(slot / 3)];
      const column = BOX_COLUMNS[slot % 3];
      const places = sheet.places(house, digit);
      if (places & ~(row | column) || !(places & ~row) || !(places & ~column)) continue;
      const arm = inRow ? column : row;
      const from = { cells: cellsAt(house, places & arm), digit };
      const to = { cells: cellsAt(house, places & ~arm), digit };
      yield removal('empty-rectangle', 4.3, [{ cell: victim, digit }], {
        kind: 'chain',
        links: [houseLink(pair), { from, to, house }],
        loop: false,
      });
    }
  }
}
