import type { ImportReport } from '../../../src-shared/library.ts';
import { t } from '../../../src-shared/text/index.ts';
import { counted } from '../../../src-shared/text/wording.ts';

/** What came of one import or of several, in a sentence or three. */
export function summaryOf(reports: readonly ImportReport[]): string {
  const sum = (field: 'added' | 'known' | 'problemCount'): number =>
    reports.reduce((total, report) => total + report[field], 0);
  const [added, known, problems] = [sum('added'), sum('known'), sum('problemCount')];
  const source = reports.length === 1 ? reports[0].file : counted(reports.length, 'file');
  const firstProblem = reports.flatMap((report) => report.problems).at(0)?.message;
  const isNothing = added + known === 0;
  return [
    isNothing
      ? `Nothing was imported from ${source}.`
      : `Added ${added > 0 ? counted(added, 'puzzle') : 'no new puzzles'} from ${source}.`,
    known > 0 && `${counted(known, 'was', 'were')} in the Library already.`,
    (problems === 1 || isNothing) && firstProblem && t(firstProblem),
    problems > 1 && `There were ${counted(problems, 'problem')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
