import { focusOf } from '../../logic/focus.ts';
import { symbolOf } from '../../puzzle/cells.ts';
import type { Layout } from '../../puzzle/layout.ts';
import type { Step } from '../../puzzle/step.ts';
import { t } from '../index.ts';
import { housesText } from '../places.ts';

/** A hint's first stage. It names neither the technique nor the cells that the step changes. */
export function whereToLook(layout: Layout, step: Step): string {
  const { evidence } = step;
  const houses = housesText(layout, focusOf(layout, step));
  switch (evidence.kind) {
    case 'last-place':
      return t('hint.look.lastPlace', { houses });
    case 'last-digit':
      return t('hint.look.lastDigit', { houses });
    case 'intersection':
      return t('hint.look.intersection', { houses });
    case 'naked-subset':
      return t('hint.look.nakedSubset', { houses });
    case 'hidden-subset':
      return t('hint.look.hiddenSubset', { houses });
    case 'leftovers':
      return t('hint.look.leftovers', { houses });
    case 'sum-rest':
      return t(evidence.sum.rule ? 'hint.look.ruleOf45' : 'hint.look.cageRest', { houses });
    case 'combinations':
      if (evidence.locked) return t('hint.look.lockedDigit', { houses });
      return t(evidence.sum.rule ? 'hint.look.ruleOf45' : 'hint.look.combinations', { houses });
    case 'must-hold':
      return t(evidence.sum.rule ? 'hint.look.ruleOf45' : 'hint.look.mustHold', { houses });
    case 'fish':
      return t('hint.look.fish', { houses, digit: symbolOf(evidence.digit) });
    case 'colouring':
    case 'chain': {
      const [{ house, from }] = evidence.links;
      return house === null
        ? t('hint.look.chainFromCell', { houses })
        : t('hint.look.chainFromDigit', { houses, digit: symbolOf(from.digit) });
    }
    case 'wing':
      return t('hint.look.wing', { houses });
    case 'rectangle':
      return t('hint.look.rectangle', { houses });
    case 'bug':
      return t('hint.look.bug', { houses });
    case 'almost-locked':
    case 'sue-de-coq':
      return t('hint.look.sets', { houses });
    case 'forcing':
      return t('hint.look.forcing', { houses });
  }
}
