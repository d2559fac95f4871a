import type { Layout } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import { paragraph, t } from '../index.ts';
import { intersectionLines, lastDigitLines, lastPlaceLines, subsetLines } from './basics.ts';
import { chainLines } from './chains.ts';
import { forcingLines } from './forcing.ts';
import { leftoversLines } from './leftovers.ts';
import { colouringLines, fishLines, wingLines } from './patterns.ts';
import { sameCageLines } from './same-cage.ts';
import type { Line, Sentence } from './sentence.ts';
import { almostLockedLines, sueDeCoqLines } from './sets.ts';
import { sumLines } from './sums.ts';
import { bugLines, rectangleLines } from './uniqueness.ts';

function evidenceLines(layout: Layout, step: Step): Line[] {
  const { evidence } = step;
  switch (evidence.kind) {
    case 'last-place':
      return lastPlaceLines(layout, step, evidence);
    case 'last-digit':
      return lastDigitLines(layout, step, evidence);
    case 'intersection':
      return intersectionLines(layout, step, evidence);
    case 'naked-subset':
    case 'hidden-subset':
      return subsetLines(layout, step, evidence);
    case 'leftovers':
      return leftoversLines(layout, step, evidence);
    case 'sum-rest':
    case 'combinations':
    case 'must-hold':
      return sumLines(layout, step, evidence);
    case 'fish':
      return fishLines(layout, step, evidence);
    case 'chain':
      return chainLines(layout, step, evidence);
    case 'colouring':
      return colouringLines(layout, step, evidence);
    case 'wing':
      return wingLines(layout, step, evidence);
    case 'rectangle':
      return rectangleLines(layout, step, evidence);
    case 'bug':
      return bugLines(layout, step);
    case 'almost-locked':
      return almostLockedLines(layout, step, evidence);
    case 'sue-de-coq':
      return sueDeCoqLines(layout, step, evidence);
    case 'forcing':
      return forcingLines(layout, step, evidence);
  }
}

/** The patterns whose words say that cells see each other, without saying how. */
const RESTS_ON_SEEING = ['chain', 'colouring', 'wing', 'almost-locked', 'sue-de-coq'];

function linesOf(layout: Layout, step: Step): Line[] {
  const lines = evidenceLines(layout, step);
  const { kind } = step.evidence;
  if (!layout.rules.cages || !RESTS_ON_SEEING.includes(kind)) return lines;
  const linksAreTold = kind === 'chain' && step.technique !== 'remote-pair';
  return lines.toSpliced(-1, 0, ...sameCageLines(layout, step, !linksAreTold));
}

/** Matches a short cell name in the language last used. */
let notation: RegExp | undefined;

/**
 * Spells out the first `r1c2`, so that nobody needs to know the notation beforehand. Which one comes
 * first depends on the language's word order, so it is looked for in the finished text.
 */
function withNotationExplained(lines: string[]): string[] {
  const source = t('place.shortCell', { row: '(?<row>\\d+)', column: '(?<column>\\d+)' });
  if (source !== notation?.source) notation = RegExp(source);
  for (const [index, line] of lines.entries()) {
    const found = notation.exec(line);
    if (!found?.groups) continue;
    const { row, column } = found.groups;
    const cell = t('place.cell', { row, column });
    const explained = t('hint.firstShortCell', { shortCell: found[0], cell });
    return lines.with(index, line.replace(notation, explained));
  }
  return lines;
}

const sentencesIn = (line: Line): readonly Sentence[] =>
  typeof line === 'string' ? [{ text: line }] : line;

const textsOf = (sentences: readonly Sentence[]): string[] => sentences.map(({ text }) => text);

/** Why a step is right on this very board, a thought a line. The last line is its result. */
export const reasoningOf = (layout: Layout, step: Step): string[] =>
  withNotationExplained(linesOf(layout, step).map((line) => paragraph(textsOf(sentencesIn(line)))));

/**
 * The same reasoning, to be stepped through. A chain or net is long, so it also opens with its
 * result.
 */
export function sentencesOf(layout: Layout, step: Step): Sentence[] {
  const sentences = linesOf(layout, step).flatMap(sentencesIn);
  if (sentences.some(({ marks }) => marks)) {
    const opening = t('hint.stepThrough', {
      kind: ['forcing-net', 'cage-net'].includes(step.technique) ? 'net' : 'chain',
    });
    sentences.unshift({ text: opening }, sentences[sentences.length - 1]);
  }
  const texts = withNotationExplained(textsOf(sentences));
  return sentences.map((sentence, index) => ({ ...sentence, text: texts[index] }));
}
