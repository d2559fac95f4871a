import type { HouseKind, Layout } from '../../puzzle/layout.ts';
import { removal, type Chain, type Step } from '../../puzzle/step.ts';
import { overlapsOf } from '../crossings.ts';
import type { SolvingState } from '../solving-state.ts';
import { conjugatesBothWays, houseLink, type Conjugates } from './links.ts';

const RATINGS = { skyscraper: 4, 'two-string-kite': 4.1, 'turbot-fish': 4.2 };
type Shape = keyof typeof RATINGS;

/** Two pairs of one digit, where the first's end sees the second's start. */
function joinedPairs(state: SolvingState): [Conjugates, Conjugates][] {
  const { sees } = state.layout;
  const { peerSets } = state.tables;
  const joined: [Conjugates, Conjugates][] = [];
  state.cached(conjugatesBothWays).forEach((pairs, digit) => {
    if (pairs.length < 4) return;
    const places = state.cellsWith(digit);
    for (const a of pairs) {
      const targets = places.common(peerSets[a.first]);
      for (const b of pairs) {
        if (a.first >= b.second || !targets.overlaps(peerSets[b.second])) continue;
        if (!sees(a.second, b.first) || a.first === b.first || a.second === b.second) continue;
        joined.push([a, b]);
      }
    }
  });
  return joined;
}

const isRowOrColumn = (kind: HouseKind): boolean => kind === 'row' || kind === 'column';

function shapeOf(
  { kindOf, rowOf, columnOf, regionOf }: Layout,
  a: Conjugates,
  b: Conjugates,
): Shape {
  const [first, second] = [kindOf(a.house), kindOf(b.house)];
  if (!isRowOrColumn(first) || !isRowOrColumn(second)) return 'turbot-fish';
  if (first !== second) {
    return regionOf(a.second) === regionOf(b.first) ? 'two-string-kite' : 'turbot-fish';
  }
  const across = first === 'row' ? columnOf : rowOf;
  return across(a.second) === across(b.first) ? 'skyscraper' : 'turbot-fish';
}

/** Chains of two pairs. Skyscrapers and kites are turbot fish of a special shape. */
export function* turbots(state: SolvingState, shape: Shape): Iterable<Step<Chain>> {
  for (const [a, b] of state.cached(joinedPairs)) {
    if (shape !== 'turbot-fish' && shapeOf(state.layout, a, b) !== shape) continue;
    yield removal(shape, RATINGS[shape], state.seeing([a.first, b.second], a.digit), {
      kind: 'chain',
      links: [houseLink(a), houseLink(b)],
      loop: false,
    });
  }
}

/** A pair in a line, one end of which looks into a box whose places form a cross. */
export function* emptyRectangles(state: SolvingState): Iterable<Step<Chain>> {
  const { layout, tables } = state;
  const { size, housesOf, kindOf, cellAt, rowOf, columnOf, regionOf } = layout;
  const overlaps = overlapsOf(layout);
  for (const pair of state.cached(conjugatesBothWays).flat()) {
    const { digit, first: far, second: near } = pair;
    if (!isRowOrColumn(kindOf(pair.house)) || regionOf(far) === regionOf(near)) continue;
    const inRow = kindOf(pair.house) === 'row';
    for (let line = 0; line < size; line++) {
      const victim = inRow ? cellAt(line, columnOf(far)) : cellAt(rowOf(far), line);
      if (!state.has(victim, digit)) continue;
      const centre = inRow ? cellAt(line, columnOf(near)) : cellAt(rowOf(near), line);
      const house = regionOf(centre);
      // A jigsaw's region can reach as far as the victim, which would then be part of the cross.
      if (house === regionOf(near) || house === regionOf(victim)) continue;
      const row = overlaps[house][housesOf[centre][0]];
      const column = overlaps[house][housesOf[centre][1]];
      const places = state.places(house, digit);
      if (places & ~(row | column) || !(places & ~row) || !(places & ~column)) continue;
      const arm = inRow ? column : row;
      const from = { cells: tables.cellsAt(house, places & arm), digit };
      const to = { cells: tables.cellsAt(house, places & ~arm), digit };
      yield removal('empty-rectangle', 4.3, [{ cell: victim, digit }], {
        kind: 'chain',
        links: [houseLink(pair), { from, to, house }],
        loop: false,
      });
    }
  }
}
