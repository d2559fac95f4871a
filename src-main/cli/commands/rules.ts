import { t } from '../../../src-shared/text/index.ts';
import { ADVICE, RULES, sectionOf, type Section } from '../../../src-shared/text/rules-of-play.ts';
import { print } from '../output/print.ts';
import { jsonLine, paint, viewOf, wrapped, type ViewOptions } from '../output/view.ts';

export async function run(_inputs: readonly string[], options: ViewOptions): Promise<void> {
  const view = viewOf(options);
  const [goal, rules, advice] = [t('rules.goal'), RULES.map(sectionOf), ADVICE.map(sectionOf)];
  if (view.form === 'json') return print(jsonLine({ goal, rules, advice }));

  const section = ({ title, text }: Section): string =>
    `${paint(view, 'strong', title)}\n${wrapped(text, '  ')}`;
  const opening = section({ title: 'The rules of Sudoku', text: `The grid is 9×9. ${goal}` });
  await print([opening, rules.map(section).join(''), advice.map(section).join('')].join('\n'));
}
