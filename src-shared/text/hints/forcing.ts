import { contradictionMarks, inferenceMarks, suppositionMarks } from '../../logic/chain-marks.ts';
import { symbolOf } from '../../puzzle/cells.ts';
import { housesHolding, type Layout } from '../../puzzle/layout.ts';
import type { Branch, Fact, Forcing, Inference, Step } from '../../puzzle/step.ts';
import { t } from '../index.ts';
import { houseText, shortCellsText, shortCellText } from '../places.ts';
import { resultText } from './result.ts';
import type { Line, Sentence } from './sentence.ts';
import { cellsAmong, digitsAmong, digitsText } from './values.ts';

const valuesOf = (layout: Layout, fact: Fact): Record<keyof Fact, string> => ({
  cell: shortCellText(layout, fact.cell),
  digit: symbolOf(fact.digit),
  holds: String(fact.holds),
});

/** What a placed digit rules out is plain to see, so the words pass over it. */
const needsTelling = ({ holds, refutation }: Inference): boolean =>
  holds || refutation !== undefined;

/** `known` is all that was supposed and inferred before. */
const telling = (text: string, inference: Inference, known: Branch): Sentence => ({
  text,
  marks: inferenceMarks(inference, known),
});

const supposing = (text: string, supposed: Inference, known: Branch = []): Sentence => ({
  text,
  marks: { ...inferenceMarks(supposed, known), ...suppositionMarks([supposed]) },
});

/** A line for each inference that follows the supposition and needs telling. */
const inferenceLines = (layout: Layout, branch: Branch, outer: Branch = []): Sentence[][] =>
  branch.flatMap((inference, index) =>
    index > 0 && needsTelling(inference)
      ? [inferenceLine(layout, inference, [...outer, ...branch.slice(0, index)])]
      : [],
  );

function inferenceLine(layout: Layout, inference: Inference, known: Branch): Sentence[] {
  const { house, refutation } = inference;
  const fact = valuesOf(layout, inference);
  if (refutation) {
    const [supposed] = refutation;
    return [
      supposing(t('hint.forcing.supposeAsWell', valuesOf(layout, supposed)), supposed, known),
      ...refutationLines(layout, refutation, known).flat(),
      telling(t('hint.forcing.refuted', fact), { ...inference, causes: [] }, known),
    ];
  }
  const text =
    house === undefined
      ? t('hint.forcing.lastCandidate', fact)
      : t('hint.forcing.lastPlace', { ...fact, house: houseText(layout, house) });
  return [telling(text, inference, known)];
}

/** How a branch comes to contradict itself. */
function refutationLines(layout: Layout, branch: Branch, outer: Branch = []): Sentence[][] {
  const [before, last] = [branch.slice(0, -1), branch[branch.length - 1]];
  return [
    ...inferenceLines(layout, before, outer),
    [
      {
        text: contradictionText(layout, last),
        marks: contradictionMarks(last, [...outer, ...before]),
      },
    ],
  ];
}

function contradictionText(layout: Layout, last: Inference): string {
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

function caseLine(layout: Layout, branch: Branch): Sentence[] {
  const [first] = branch;
  const [before, last] = [branch.slice(0, -1), branch[branch.length - 1]];
  const supposed = valuesOf(layout, first);
  if (branch.length === 1) return [supposing(t('hint.forcing.plainCase', supposed), first)];
  const outcome = valuesOf(layout, last);
  const sentences = inferenceLines(layout, branch).flat();
  if (sentences.length === 0) {
    const { cell: otherCell, digit: otherDigit } = outcome;
    const text = t('hint.forcing.shortCase', { ...supposed, otherCell, otherDigit });
    return [telling(text, last, before)];
  }
  if (!needsTelling(last))
    sentences.push(telling(t('hint.forcing.caseOutcome', outcome), last, before));
  return [supposing(t('hint.forcing.suppose', supposed), first), ...sentences];
}

/** Why one of the cases must be true. */
function casesText(layout: Layout, { branches, house }: Forcing): string {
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
export function forcingLines(layout: Layout, step: Step, forcing: Forcing): Line[] {
  const { branches } = forcing;
  const result = resultText(layout, step);
  if (branches.length > 1) {
    const marks = suppositionMarks(branches.map(([supposed]) => supposed));
    return [
      [{ text: casesText(layout, forcing), marks }],
      ...branches.map((branch) => caseLine(layout, branch)),
      [{ text: t('hint.forcing.casesAgree') }, { text: result }],
    ];
  }
  const [branch] = branches;
  return [
    [supposing(t('hint.forcing.suppose', valuesOf(layout, branch[0])), branch[0])],
    ...refutationLines(layout, branch),
    result,
  ];
}
