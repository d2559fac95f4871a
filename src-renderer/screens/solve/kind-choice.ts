import { BLANK } from '../../../src-shared/puzzle/board-state.ts';
import { packBoard, type BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { symbolOf } from '../../../src-shared/puzzle/cells.ts';
import { recipeOf, type Recipe } from '../../../src-shared/puzzle/kinds.ts';
import { boxShapeOf, layoutOf } from '../../../src-shared/puzzle/layout.ts';
import type { Rules } from '../../../src-shared/puzzle/rules.ts';
import { draftRecipeOf, hasDrawing, NO_REGION } from './draft-rules.ts';
import {
  firstCaret,
  firstLayer,
  isEmpty,
  savedOf,
  withPuzzle,
  withRules,
  type Draft,
} from './draft.ts';

export interface KindChoice extends Recipe {
  /** Boxes that are higher than wide. */
  readonly tallBoxes?: boolean;
}

export const kindChoiceOf = (rules: Rules): KindChoice => ({
  ...draftRecipeOf(rules),
  ...(rules.regions && !recipeOf(rules).jigsaw && { tallBoxes: true }),
});

function tallBoxesOf(size: number): string | undefined {
  const { height: wide, width: high } = boxShapeOf(size);
  if (wide === high) return undefined;
  const boxOf = (cell: number): number =>
    Math.floor(cell / size / high) * high + Math.floor((cell % size) / wide);
  return Array.from({ length: size * size }, (_, cell) => symbolOf(boxOf(cell) + 1)).join('');
}

/** With the regions and cages of `drawn`, where the kind has any. */
function rulesFor(choice: KindChoice, drawn: Rules): Rules {
  const { size, killer, jigsaw, tallBoxes, diagonals, windows } = choice;
  const hasBoxes = boxShapeOf(size).height > 1;
  const regions =
    jigsaw || !hasBoxes
      ? (drawn.regions ?? NO_REGION.repeat(size * size))
      : tallBoxes && tallBoxesOf(size);
  return {
    size,
    ...(regions && { regions }),
    ...(diagonals && { diagonals }),
    ...(windows && hasBoxes && { windows }),
    ...(killer && { cages: drawn.cages ?? [] }),
  };
}

/** What has been typed so far keeps its row and column, if all of it fits. */
function carriedOver({ layout, board, entered }: Draft, size: number): BoardText {
  const next = layoutOf({ size });
  const cells = next.cells.map((cell) =>
    Math.max(next.rowOf(cell), next.columnOf(cell)) < layout.size
      ? board[layout.cellAt(next.rowOf(cell), next.columnOf(cell))]
      : BLANK,
  );
  const carried = cells.map(({ digit, given }) => ({ ...BLANK, digit, given }));
  const fits =
    carried.filter(({ digit }) => digit > 0 && digit <= size).length ===
    board.filter(({ digit }) => digit > 0).length;
  return packBoard(next, fits && !entered ? carried : carried.map(() => BLANK));
}

/** Regions and cages in use, or else those that were put aside. */
const drawingOf = (rules: Rules, spare: Rules | undefined): Rules => ({
  size: rules.size,
  regions: recipeOf(rules).jigsaw ? rules.regions : spare?.regions,
  cages: rules.cages ?? spare?.cages,
});

/** Another size is another puzzle. This one comes back when its size is chosen again. */
function withSize(draft: Draft, choice: KindChoice): Draft {
  const { size } = choice;
  const earlier = draft.otherSizes.find(({ board }) => board.rules?.size === size);
  const opening = earlier ?? { board: carriedOver(draft, size) };
  const spare = drawingOf(opening.board.rules ?? { size }, earlier?.spare);
  const board = { ...opening.board, rules: rulesFor(choice, spare) };
  const leaving =
    isEmpty(draft) && !(draft.spare && hasDrawing(draft.spare))
      ? []
      : [{ ...savedOf(draft), photo: draft.photo }];
  return {
    ...withPuzzle(draft, { ...opening, board, spare }),
    otherSizes: [...draft.otherSizes.filter((other) => other !== earlier), ...leaving],
  };
}

/** Nothing is lost: what the new kind has no use for comes back with a kind that has. */
export function withKind(draft: Draft, choice: KindChoice): Draft {
  if (choice.size !== draft.rules.size) return withSize(draft, choice);
  const spare = drawingOf(draft.rules, draft.spare);
  const rules = rulesFor(choice, spare);
  const layer = firstLayer(rules, draft.board);
  return withRules(draft, rules, {
    spare,
    layer,
    caret: layer === draft.layer ? draft.caret : firstCaret(rules, layer),
    printDoubts: draft.printDoubts.filter(
      (doubt) =>
        (doubt.kind === 'sum' && rules.cages) ||
        (doubt.kind === 'wall' && (doubt.of === 'cage' ? rules.cages : choice.jigsaw)),
    ),
  });
}
