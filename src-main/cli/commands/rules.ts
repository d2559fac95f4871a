import { ADVICE, GOAL, RULES, type Rule } from '../../../src-shared/rules.ts';
import { print } from '../output/print.ts';
import { jsonLine, paint, viewOf, wrapped, type ViewOptions } from '../output/view.ts';

export async function run(_inputs: readonly string[], options: ViewOptions): Promise<void> {
  const view = viewOf(options);
  const rules = Object.values(RULES);
  if (view.form === 'json') return print(jsonLine({ goal: GOAL, rules, advice: ADVICE }));

  const section = ({ title, text }: Rule): string =>
    `${paint(view, 'strong', title)}\n${wrapped(text, '  ')}`;
  const opening = section({ title: 'The rules of Sudoku', text: `The grid is 9×9. ${GOAL}` });
  await print([opening, rules.map(section).join(''), ADVICE.map(section).join('')].join('\n'));
}
