import type { Layout } from '../../puzzle/layout.ts';
import type { Leftovers, Step } from '../../puzzle/step.ts';
import { t } from '../index.ts';
import { housesText } from '../places.ts';
import { capitalised } from '../wording.ts';
import { resultText } from './result.ts';
import { digitsAmong, digitsText, namingFor } from './values.ts';

export function leftoversLines(layout: Layout, step: Step, evidence: Leftovers): string[] {
  const { lines, innies, outies } = evidence;
  const naming = namingFor(layout, innies, outies);
  const kind = layout.kindOf(lines[0]);
  const count = innies.length;
  const lacking = innies.includes(step.eliminations[0].cell) ? outies : innies;
  return [
    capitalised(
      t('hint.leftovers.alike', {
        lines: housesText(layout, lines),
        count: lines.length,
      }),
    ),
    t('hint.leftovers.innies', { kind, count, cells: naming(layout, innies) }),
    t('hint.leftovers.outies', { kind, count, cells: naming(layout, outies) }),
    t('hint.leftovers.same', {
      count,
      digits: digitsText(digitsAmong(step.eliminations), 'or'),
      cells: naming(layout, lacking, 'or'),
    }),
    resultText(layout, step, naming),
  ];
}
