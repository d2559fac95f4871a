import { symbolOf } from '../../puzzle/cells.ts';
import { housesHolding, type Layout } from '../../puzzle/layout.ts';
import type { Branch, Fact, Forcing, Inference, Step } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import { houseText, shortCellsText, shortCellText } from '../places.ts';
import { resultText } from './result.ts';
import { cellsAmong, digitsAmong, digitsText } from './values.ts';

const valuesOf = (layout: Layout, fact: Fact): Record<keyof Fact, string> => ({
  cell: shortCellText(layout, fact.cell),
  digit: symbolOf(fact.digit),
  holds: String(fact.holds),
});

/** What a placed digit rules out is plain to see, so the words pass over it. */
const needsTelling = ({ holds, refutation }: Inference): boolean =>
  holds || refutation !== undefined;

/** A line for each inference that follows the supposition and needs telling. */
const inferenceLines = (layout: Layout, branch: Branch): string[] =>
  branch
    .slice(1)
    .filter(needsTelling)
    .map((inference) => inferenceLine(layout, inference));

function inferenceLine(layout: Layout, inference: Inference): string {
  const { house, refutation } = inference;
  const fact = valuesOf(layout, inference);
  if (refutation) {
    return paragraph([
      t('hint.forcing.supposeAsWell', valuesOf(layout, refutation[0])),
      ...refutationLines(layout, refutation),
      t('hint.forcing.refuted', fact),
    ]);
  }
  return house === undefined
    ? t('hint.forcing.lastCandidate', fact)
    : t('hint.forcing.lastPlace', { ...fact, house: houseText(layout, house) });
}

/** How a branch comes to contradict itself. */
const refutationLines = (layout: Layout, branch: Branch): string[] => [
  ...inferenceLines(layout, branch.slice(0, -1)),
  contradictionLine(layout, branch[branch.length - 1]),
];

function contradictionLine(layout: Layout, last: Inference): string {
  const { cell, digit } = valuesOf(layout, last);
  if (last.holds) {
    return last.house === undefined
      ? t('hint.forcing.noCandidate', { cell })
      : t('hint.forcing.noPlace', { house: houseText(layout, last.house), digit });
  }
  const [rival] = last.causes;
  if (rival.cell === last.cell) {
    return t('hint.forcing.twoDigits', { cell, digit, otherDigit: symbolOf(rival.digit) });
  }
  const cells = [last.cell, rival.cell];
  return t('hint.forcing.repeat', {
    house: houseText(layout, housesHolding(layout, cells)[0]),
    digit,
    cells: shortCellsText(layout, cells),
  });
}

function caseLine(layout: Layout, branch: Branch): string {
  const last = branch[branch.length - 1];
  const supposed = valuesOf(layout, branch[0]);
  if (branch.length === 1) return t('hint.forcing.plainCase', supposed);
  const outcome = valuesOf(layout, last);
  const sentences = inferenceLines(layout, branch);
  if (sentences.length === 0) {
    const { cell: otherCell, digit: otherDigit } = outcome;
    return t('hint.forcing.shortCase', { ...supposed, otherCell, otherDigit });
  }
  if (!needsTelling(last)) sentences.push(t('hint.forcing.caseOutcome', outcome));
  return paragraph([t('hint.forcing.suppose', supposed), ...sentences]);
}

/** Why one of the cases must be true. */
function casesLine(layout: Layout, { branches, house }: Forcing): string {
  const cases = branches.map(([supposed]) => supposed);
  const { cell, digit } = valuesOf(layout, cases[0]);
  if (house !== undefined) {
    const places = shortCellsText(layout, cellsAmong(cases), 'or');
    return t('hint.confined', { house: houseText(layout, house), digit, places });
  }
  return cases.every(({ holds }) => holds)
    ? t('hint.candidates', { cell, digits: digitsText(digitsAmong(cases), 'or') })
    : t('hint.forcing.eitherOr', { cell, digit });
}

/** A line for each case, or for each inference of a lone branch. An inference is one sentence. */
export function forcingLines(layout: Layout, step: Step, forcing: Forcing): string[] {
  const { branches } = forcing;
  const result = resultText(layout, step);
  if (branches.length > 1) {
    return [
      casesLine(layout, forcing),
      ...branches.map((branch) => caseLine(layout, branch)),
      paragraph([t('hint.forcing.casesAgree'), result]),
    ];
  }
  const [branch] = branches;
  return [
    t('hint.forcing.suppose', valuesOf(layout, branch[0])),
    ...refutationLines(layout, branch),
    result,
  ];
}
