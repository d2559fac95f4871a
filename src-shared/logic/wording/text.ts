import { houseWords } from '../../classic/houses.ts';
import { CLASSIC } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import { focusOf } from '../focus.ts';
import { intersectionText, lastDigitText, lastPlaceText, subsetText } from './basics.ts';
import { chainText, forcingText } from './chains.ts';
import { almostLockedText, colouringText, fishText, sueDeCoqText, wingText } from './patterns.ts';
import { housesWords } from './phrases.ts';
import { bugText, rectangleText } from './uniqueness.ts';

/** A hint's first stage. It names neither the technique nor the cells that the step changes. */
export function whereToLook(step: Step): string {
  const { evidence } = step;
  const where = housesWords(focusOf(CLASSIC, step));
  switch (evidence.kind) {
    case 'last-place':
      return `Look at ${where}. Which digits does it lack, and where could each one go?`;
    case 'last-digit':
      return `Look at the blanks in ${where}, one at a time. What could each one hold?`;
    case 'intersection':
      return `Look at ${houseWords(evidence.base)}. Where could each of its missing digits go?`;
    case 'naked-subset':
      return `Look at ${where}, and compare what its blanks could hold.`;
    case 'hidden-subset':
      return `Look at ${where}, and compare the places where its missing digits could go.`;
    case 'fish':
      return `Look at where the ${evidence.digit}s can go in ${where}.`;
    case 'colouring':
    case 'chain': {
      const [{ house, from }] = evidence.links;
      return house === null
        ? `Start from a cell with just two candidates in ${where}, and see where each one leads.`
        : `Start from the places for ${from.digit} in ${where}, and see where each one leads.`;
    }
    case 'wing':
      return `Look for a cell with few candidates in ${where}, and at the cells that it sees.`;
    case 'rectangle':
      return `Look at ${where}, for cells that have the same two candidates in common.`;
    case 'bug':
      return `Count the candidates of every blank, and look closely at ${where}.`;
    case 'almost-locked':
    case 'sue-de-coq':
      return `Look at ${where}, for groups of cells with few candidates between them.`;
    case 'forcing':
      return `Try out the possibilities in ${where}, and follow each as far as it goes.`;
  }
}

function linesOf(step: Step): string[] {
  const { evidence } = step;
  switch (evidence.kind) {
    case 'last-place':
      return lastPlaceText(step, evidence);
    case 'last-digit':
      return lastDigitText(step, evidence);
    case 'intersection':
      return intersectionText(step, evidence);
    case 'naked-subset':
    case 'hidden-subset':
      return subsetText(step, evidence);
    case 'fish':
      return fishText(step, evidence);
    case 'chain':
      return chainText(step, evidence);
    case 'colouring':
      return colouringText(step, evidence);
    case 'wing':
      return wingText(step, evidence);
    case 'rectangle':
      return rectangleText(step, evidence);
    case 'bug':
      return bugText(step);
    case 'almost-locked':
      return almostLockedText(step, evidence);
    case 'sue-de-coq':
      return sueDeCoqText(step, evidence);
    case 'forcing':
      return forcingText(step, evidence);
  }
}

/** Why a step is right on this very board, a thought a line. The last line is its result. */
export function reasoningOf(step: Step): string[] {
  // The first short name is spelt out, so that nobody needs to know the notation beforehand.
  return linesOf(step)
    .join('\n')
    .replace(/r(\d)c(\d)/, '$& (row $1, column $2)')
    .split('\n');
}
