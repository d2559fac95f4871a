import { houseWords } from '../../classic/houses.ts';
import { cellName, CLASSIC, housesHolding } from '../../puzzle/layout.ts';
import type { LinkEnd } from '../../puzzle/marks.ts';
import type {
  Branch,
  Chain,
  Fact,
  Forcing,
  Inference,
  Step,
  StrongLink,
} from '../../puzzle/step.ts';
import { listed } from '../../wording.ts';
import { cellsAmong, digitsAmong, ruledOut, shortNames } from './phrases.ts';

const isTrue = ({ cells, digit }: LinkEnd): string => `${shortNames(cells, 'or')} is ${digit}`;

function isFalse({ cells, digit }: LinkEnd): string {
  if (cells.length === 1) return `${cellName(CLASSIC, cells[0])} is not ${digit}`;
  return cells.length === 2
    ? `neither ${shortNames(cells, 'nor')} is ${digit}`
    : `none of ${shortNames(cells)} is ${digit}`;
}

const forcedBy = ({ to, house }: StrongLink): string =>
  house === null
    ? `it is ${to.digit}, its only other candidate`
    : `${isTrue(to)}, as ${houseWords(house)} has no other place for it`;

export function chainText(step: Step, { links, loop }: Chain): string[] {
  if (step.technique === 'remote-pair') return remotePairText(step, links);
  const start = links[0].from;
  const end = links[links.length - 1].to;
  const lines = links.map((link, index) =>
    index === 0
      ? `If ${isFalse(start)}, then ${forcedBy(link)}.`
      : `If ${isTrue(links[index - 1].to)}, then ${isFalse(link.from)}, so ${forcedBy(link)}.`,
  );
  const conclusion = loop
    ? [
        `If ${isTrue(end)}, then ${isFalse(start)}, which closes a loop.`,
        'The loop holds either as written or with every statement reversed. A candidate that loses both ways is out.',
      ]
    : [`So ${isTrue(start)}, or else ${isTrue(end)}. ${eitherWay(start, end)}`];
  return [...lines, ...conclusion, ruledOut(step.eliminations)];
}

function eitherWay(start: LinkEnd, end: LinkEnd): string {
  if (start.digit !== end.digit) return 'A candidate that loses either way is out.';
  const ends = start.cells.length + end.cells.length === 2 ? 'both' : 'all of these';
  return `A cell that sees ${ends} cannot be ${start.digit}.`;
}

function remotePairText(step: Step, links: readonly StrongLink[]): string[] {
  const cells = links.map(({ from }) => cellName(CLASSIC, from.cells[0]));
  const digits = [links[0].from.digit, links[0].to.digit];
  return [
    `${listed(cells)} can each be only ${listed(digits, 'or')}, and each one sees the next.`,
    `So the two digits take turns along them, and the ends, ${cells[0]} and ${cells.at(-1)}, hold one each.`,
    `A cell that sees both ends can be neither ${listed(digits, 'nor')}.`,
    ruledOut(step.eliminations),
  ];
}

const stated = ({ cell, digit, holds }: Fact): string =>
  `${cellName(CLASSIC, cell)} is ${holds ? '' : 'not '}${digit}`;

const reasoned = (inference: Inference): string =>
  `${stated(inference)} (${inference.house === undefined ? 'its last candidate' : `last place in ${houseWords(inference.house)}`})`;

/** What a placed digit rules out is plain to see, so the words keep to the digits placed. */
const milestones = (branch: Branch): Inference[] =>
  branch.slice(1).filter(({ holds, refutation }) => holds || refutation);

/** A branch that contradicts itself: how it gets there, and what goes wrong. */
function collapseOf(branch: Branch): { path: Inference[]; trouble: string } {
  const { cell, digit, holds, house, causes } = branch[branch.length - 1];
  const path = milestones(branch.slice(0, -1));
  if (holds) {
    const trouble =
      house === undefined
        ? `${cellName(CLASSIC, cell)} has no candidate left`
        : `${houseWords(house)} has no place left for ${digit}`;
    return { path, trouble };
  }
  const [rival] = causes;
  const trouble =
    rival.cell === cell
      ? `${cellName(CLASSIC, cell)} has to be both ${digit} and ${rival.digit}`
      : `${houseWords(housesHolding(CLASSIC, [cell, rival.cell])[0])} has two ${digit}s, at ${shortNames([cell, rival.cell])}`;
  return { path, trouble };
}

function milestoneText(inference: Inference): string {
  if (!inference.refutation) return `Then ${reasoned(inference)}.`;
  const { path, trouble } = collapseOf(inference.refutation);
  const parts = [...path.map(reasoned), trouble];
  return `Then ${stated(inference)}, for if it is, ${parts.join(', then ')}.`;
}

function caseText(branch: Branch): string {
  const last = branch[branch.length - 1];
  if (branch.length === 1) return `It may simply be that ${stated(last)}.`;
  const parts = milestones(branch).map(reasoned);
  const ending = last.holds ? '' : `${parts.length > 0 ? ', so ' : ''}${stated(last)}`;
  return `If ${stated(branch[0])}, then ${parts.join(', then ')}${ending}.`;
}

function casesText({ branches, house }: Forcing): string {
  const cases = branches.map(([supposed]) => supposed);
  const [{ cell, digit }] = cases;
  if (house !== undefined) {
    return `In ${houseWords(house)}, the ${digit} can only go in ${shortNames(cellsAmong(cases), 'or')}.`;
  }
  return cases.every(({ holds }) => holds)
    ? `${cellName(CLASSIC, cell)} can only be ${listed(digitsAmong(cases), 'or')}.`
    : `Either ${cellName(CLASSIC, cell)} is ${digit} or it is not.`;
}

export function forcingText(step: Step, evidence: Forcing): string[] {
  const { branches } = evidence;
  const [placed] = step.placements;
  const result = placed ? `So ${stated({ ...placed, holds: true })}.` : ruledOut(step.eliminations);
  if (branches.length > 1) {
    return [
      casesText(evidence),
      ...branches.map(caseText),
      `Every case ends the same way. ${result}`,
    ];
  }
  const { path, trouble } = collapseOf(branches[0]);
  return [
    `Suppose that ${stated(branches[0][0])}.`,
    ...path.map(milestoneText),
    `But now ${trouble}, which is impossible.`,
    result,
  ];
}
