import type { LinkEnd, Marks } from '../puzzle/marks.ts';
import type { Chain, Fact, Forcing, Inference, StrongLink } from '../puzzle/step.ts';
import { sumGroups } from './sum-marks.ts';
import { cells, digitIn, endAt, houses, toned } from './toned.ts';

// Chains and nets, drawn whole or a link at a time.

/** Beyond this, a net's arrows hide the board instead of explaining it. */
const MOST_ARROWS = 30;

export function chainMarks({ links, loop }: Chain): Marks {
  return {
    candidates: links.flatMap(({ from, to }) => [
      ...digitIn('off', from.cells, from.digit),
      ...digitIn('on', to.cells, to.digit),
    ]),
    links: links.flatMap(({ from, to }, index) => {
      const next = links.at(index + 1) ?? (loop ? links[0] : undefined);
      const strong = { from, to, strong: true };
      return next ? [strong, { from: to, to: next.from, strong: false }] : [strong];
    }),
  };
}

/** That one true end makes the next one false. */
export const weakLinkMarks = (from: LinkEnd, to: LinkEnd): Marks => ({
  candidates: [...digitIn('on', from.cells, from.digit), ...digitIn('off', to.cells, to.digit)],
  links: [{ from, to, strong: false }],
});

/** One link of a chain, the way into it, and the house or cell that makes it strong. */
export function linkMarks({ from, to, house }: StrongLink, before: LinkEnd | undefined): Marks {
  const leadIn = before && weakLinkMarks(before, from);
  return {
    houses: houses('focus', house === null ? [] : [house]),
    cells: cells('focus', house === null ? from.cells : []),
    candidates: [
      ...(leadIn?.candidates ?? digitIn('off', from.cells, from.digit)),
      ...digitIn('on', to.cells, to.digit),
    ],
    links: [...(leadIn?.links ?? []), { from, to, strong: true }],
  };
}

const factMarks = (facts: readonly Fact[]): Required<Marks>['candidates'] =>
  facts.flatMap((fact) => toned(fact.holds ? 'on' : 'off', [fact]));

const arrowsInto = (fact: Inference): Required<Marks>['links'] =>
  fact.causes.map((cause) => ({ from: endAt(cause), to: endAt(fact), strong: fact.holds }));

export function forcingMarks({ branches, house }: Forcing): Marks {
  const inferences = branches.flat();
  const links = inferences.flatMap(arrowsInto);
  const small = links.length <= MOST_ARROWS;
  const shown = inferences.filter(({ holds, refutation }) => small || holds || refutation);
  const supposed = branches.map(([first]) => first);
  return {
    houses: houses('focus', house === undefined ? [] : [house]),
    cells: cells('focus', [...new Set(supposed.map(({ cell }) => cell))]),
    candidates: [...toned('extra', supposed), ...factMarks(shown)],
    links: small ? links : [],
  };
}

export const suppositionMarks = (supposed: readonly Fact[]): Marks => ({
  cells: cells('focus', [...new Set(supposed.map(({ cell }) => cell))]),
  candidates: toned('extra', supposed),
});

const isSame = (a: Fact, b: Fact): boolean =>
  a.cell === b.cell && a.digit === b.digit && a.holds === b.holds;

/**
 * One inference of a net with its causes. The words pass over what a placed digit rules out, so
 * such a cause is drawn with the digit behind it. The digits of the earlier inferences are faded.
 * A sentence may tell several facts about the cell at once.
 */
export function inferenceMarks(
  inference: Inference,
  earlier: readonly Inference[],
  told: readonly Fact[] = [inference],
): Marks {
  const untold = earlier.filter(
    (fact) => !fact.holds && !fact.sum && inference.causes.some((cause) => isSame(cause, fact)),
  );
  const lit = [...untold, inference];
  const { house, cell, sum } = inference;
  return {
    ...(sum && { groups: sumGroups(sum) }),
    houses: houses('focus', house === undefined ? [] : [house]),
    cells: cells('focus', [cell]),
    candidates: factMarks([...lit.flatMap(({ causes }) => causes), ...told]),
    links: lit.flatMap(arrowsInto),
    faded: {
      candidates: factMarks(earlier.filter(({ holds, refutation }) => holds || refutation)),
    },
  };
}

/** A cell with no candidate left, or a house with no place for a digit, is drawn with each one false. */
export function contradictionMarks(last: Inference, earlier: readonly Inference[]): Marks {
  const marks = inferenceMarks(last, earlier);
  if (!last.holds || last.sum) return marks;
  const allFalse = [...last.causes, { ...last, holds: false }];
  const told = earlier.filter((fact) => allFalse.some((one) => isSame(one, fact)));
  return {
    ...marks,
    cells: last.house === undefined ? marks.cells : [],
    candidates: factMarks([...told.flatMap(({ causes }) => causes), ...allFalse]),
    links: told.flatMap(arrowsInto),
  };
}
