import { contradictionMarks, inferenceMarks, suppositionMarks } from '../../logic/chain-marks.ts';
import { symbolOf } from '../../puzzle/cells.ts';
import { housesHolding, type Layout } from '../../puzzle/layout.ts';
import type { Branch, Fact, Forcing, Inference, Step } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import { houseText, shortCellsText, shortCellText } from '../places.ts';
import { sumFailsText, sumInferenceText } from './net-sums.ts';
import { resultText } from './result.ts';
import { sameCageTexts } from './same-cage.ts';
import type { Line, Sentence } from './sentence.ts';
import { cellsAmong, digitsAmong, digitsText } from './values.ts';

const valuesOf = (layout: Layout, fact: Fact): Record<keyof Fact, string> => ({
  cell: shortCellText(layout, fact.cell),
  digit: symbolOf(fact.digit),
  holds: String(fact.holds),
});

/** What a placed digit rules out is plain to see, so the words pass over it. */
const needsTelling = ({ holds, refutation, sum }: Inference): boolean =>
  holds || refutation !== undefined || sum !== undefined;

/** The digits that one sum takes from one cell are told together. */
const toldTogether = (a: Inference, b: Inference | undefined): boolean =>
  a.sum !== undefined && a.sum === b?.sum && a.cell === b.cell && !a.holds && !b.holds;

/** Adds that a cage is the reason, where it is, for what the words pass over. */
function withCages(layout: Layout, text: string, inference: Inference, known: Branch): string {
  const isCause = ({ cell, digit }: Fact): boolean =>
    inference.causes.some((cause) => cause.cell === cell && cause.digit === digit);
  const untold = [...known.filter(isCause), inference].filter((fact) => !needsTelling(fact));
  const texts = untold.flatMap(({ cell, causes }) =>
    sameCageTexts(layout, [cell], cellsAmong(causes)),
  );
  return paragraph([text, ...new Set(texts)]);
}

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
    index > 0 && needsTelling(inference) && !toldTogether(inference, branch[index + 1])
      ? [inferenceLine(layout, inference, [...outer, ...branch.slice(0, index)])]
      : [],
  );

function inferenceLine(layout: Layout, inference: Inference, known: Branch): Sentence[] {
  const { house, refutation, sum } = inference;
  const fact = valuesOf(layout, inference);
  if (refutation) {
    const [supposed] = refutation;
    return [
      supposing(t('hint.forcing.supposeAsWell', valuesOf(layout, supposed)), supposed, known),
      ...refutationLines(layout, refutation, known).flat(),
      telling(t('hint.forcing.refuted', fact), { ...inference, causes: [] }, known),
    ];
  }
  if (sum) {
    const facts = [
      ...known.slice(known.findLastIndex((one) => !toldTogether(inference, one)) + 1),
      inference,
    ];
    const whole = { ...inference, causes: facts.flatMap(({ causes }) => causes) };
    const text = withCages(layout, sumInferenceText(layout, sum, facts), whole, known);
    return [{ text, marks: inferenceMarks(whole, known, facts) }];
  }
  const text =
    house === undefined
      ? t('hint.forcing.lastCandidate', fact)
      : t('hint.forcing.lastPlace', { ...fact, house: houseText(layout, house) });
  return [telling(withCages(layout, text, inference, known), inference, known)];
}

/** How a branch comes to contradict itself. */
function refutationLines(layout: Layout, branch: Branch, outer: Branch = []): Sentence[][] {
  const [before, last] = [branch.slice(0, -1), branch[branch.length - 1]];
  const text = contradictionText(layout, last);
  return [
    ...inferenceLines(layout, before, outer),
    [
      {
        text: last.holds || last.sum ? withCages(layout, text, last, [...outer, ...before]) : text,
        marks: contradictionMarks(last, [...outer, ...before]),
      },
    ],
  ];
}

function contradictionText(layout: Layout, last: Inference): string {
  const { cell, digit } = valuesOf(layout, last);
  if (last.sum) return sumFailsText(layout, last.sum);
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
  const house = housesHolding(layout, cells).at(0);
  const values = { digit, cells: shortCellsText(layout, cells) };
  return house === undefined
    ? t('hint.forcing.cageRepeat', values)
    : t('hint.forcing.repeat', { ...values, house: houseText(layout, house) });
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
    return [telling(withCages(layout, text, last, before), last, before)];
  }
  if (!needsTelling(last)) {
    const text = withCages(layout, t('hint.forcing.caseOutcome', outcome), last, before);
    sentences.push(telling(text, last, before));
  }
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
