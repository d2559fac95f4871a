// Drawing a jigsaw's regions. The region in hand is always the one under the cursor.
import { symbolOf, type Cell, type Digit } from '../../../../src-shared/puzzle/cells.ts';
import { message } from '../../../../src-shared/text/message.ts';
import { hasFaultyRegions, NO_REGION } from '../draft-rules.ts';
import { afterAction, firstCaret, firstLayer, hasClues, withRules, type Draft } from '../draft.ts';
import { withLayer, type Typed } from '../typing.ts';

const mapOf = ({ rules }: Draft): string[] => [...(rules.regions ?? '')];

const sizeOf = (map: readonly string[], region: string): number =>
  map.filter((symbol) => symbol === region).length;

const unusedRegions = ({ layout }: Draft, map: readonly string[]): string[] =>
  layout.digits.map(symbolOf).filter((region) => !map.includes(region));

export const withCursorAt = (draft: Draft, cell: Cell): Typed => ({
  draft: { ...draft, caret: { cell, typed: false } },
});

const withMap = (draft: Draft, map: readonly string[], cell: Cell): Draft =>
  withRules(
    draft,
    { ...draft.rules, regions: map.join('') },
    { caret: { cell, typed: false }, entered: false },
  );

/** The last region is whatever the others leave. */
function withLastRegion(draft: Draft, map: readonly string[]): readonly string[] {
  const { size } = draft.rules;
  const [last, ...others] = unusedRegions(draft, map);
  const isLeft = last && others.length === 0 && map.every((region) => sizeOf(map, region) === size);
  return isLeft ? map.map((region) => (region === NO_REGION ? last : region)) : map;
}

/** Once the regions are right, typing goes on with whatever comes next. */
export function afterRegionsDrawn(draft: Draft): Draft {
  if (hasFaultyRegions(draft.rules)) return draft;
  const layer = firstLayer(draft.rules, draft.board);
  return { ...withLayer(draft, layer), entered: hasClues(draft) };
}

/** A cell joins the cursor's region, even from another. A cursor in none starts a new one. */
export function afterRegionCell(draft: Draft, cell: Cell): Typed {
  const map = mapOf(draft);
  const from = draft.caret.cell;
  const region = map[from] === NO_REGION ? unusedRegions(draft, map).at(0) : map[from];
  if (!region) return { draft, refusal: message('regions.allBegun', { size: draft.rules.size }) };
  if (map[cell] === region) return withCursorAt(draft, cell);
  const painted = map.with(from, region).with(cell, region);
  return { draft: withMap(draft, withLastRegion(draft, painted), cell) };
}

/** An arrow adds a free cell to a region that lacks one. After its last, the next region begins. */
export function afterRegionArrow(draft: Draft, cell: Cell): Typed {
  const { size } = draft.rules;
  const map = mapOf(draft);
  const region = map[draft.caret.cell];
  const hasRoom =
    region === NO_REGION ? unusedRegions(draft, map).length > 0 : sizeOf(map, region) < size;
  if (map[cell] !== NO_REGION || !hasRoom) return withCursorAt(draft, cell);
  const next = afterRegionCell(draft, cell).draft;
  const isFull = sizeOf(mapOf(next), mapOf(next)[cell]) === size;
  return isFull ? afterRegionEnter(next) : { draft: next };
}

/** Goes to the first cell that has no region, or on to the next layer. */
export const afterRegionEnter = (draft: Draft): Typed => ({
  draft: afterRegionsDrawn({ ...draft, caret: firstCaret(draft.rules, 'regions') }),
});

/** A map can be typed straight through too, as each cell's region number. */
export function afterRegionDigit(draft: Draft, digit: Digit): Typed {
  if (digit > draft.rules.size) return { draft };
  const { cell } = draft.caret;
  const map = mapOf(draft).with(cell, symbolOf(digit));
  return { draft: afterRegionsDrawn(withMap(draft, map, Math.min(cell + 1, map.length - 1))) };
}

export function afterRegionErase(draft: Draft): Typed {
  const [map, { cell }] = [mapOf(draft), draft.caret];
  return {
    draft: map[cell] === NO_REGION ? draft : withMap(draft, map.with(cell, NO_REGION), cell),
  };
}

/** Takes back the last cell that was drawn. */
export function afterRegionBackspace(draft: Draft): Typed {
  const before = draft.done.at(-1)?.before;
  const wasDrawing = before?.layer === 'regions' && before.paper.key === draft.paper.key;
  return wasDrawing ? { draft: afterAction(draft, { type: 'undo' }) } : afterRegionErase(draft);
}
