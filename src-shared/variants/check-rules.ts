import { Failure } from '../failure.ts';
import { rulesProblems } from '../puzzle/rules-problems.ts';
import type { Rules } from '../puzzle/rules.ts';
import { rulesProblemMessage } from '../text/kinds.ts';

/** Refuses rules that describe no grid, by name. */
export function checkRules(rules: Rules): void {
  const [problem] = rulesProblems(rules);
  if (problem) throw new Failure('invalid', rulesProblemMessage(problem));
}
