import { Failure } from '../failure.ts';
import { rulesProblems } from '../puzzle/rules-problems.ts';
import type { Rules } from '../puzzle/rules.ts';
import { rulesProblemMessage } from '../text/kinds.ts';
import { message } from '../text/message.ts';

/** Refuses rules that describe no grid, or that the engine lacks, by name. */
export function checkRules(rules: Rules): void {
  const [problem] = rulesProblems(rules);
  if (problem) throw new Failure('invalid', rulesProblemMessage(problem));
  if (rules.cages?.length) throw new Failure('invalid', message('kind.cages'));
}
