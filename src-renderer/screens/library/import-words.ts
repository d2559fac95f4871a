import { totalOf, type ImportReport } from '../../../src-shared/library.ts';
import { paragraph, t } from '../../../src-shared/text/index.ts';
import { shownName } from '../../services/shown-name.ts';

/** What came of one import or of several, in a few sentences. */
export function summaryOf(reports: readonly ImportReport[]): string {
  const { added, known, named, repeats, elsewhere } = totalOf(reports);
  const problems = reports.reduce((total, report) => total + report.problemCount, 0);
  const source =
    reports.length === 1
      ? shownName(reports[0].file)
      : t('library.import.files', { count: reports.length });
  const firstProblem = reports.flatMap((report) => report.problems).at(0)?.message;
  const isNothing = added + known === 0;
  const sentences = [
    isNothing
      ? t('library.import.nothing', { source })
      : t('library.import.added', { count: added, source }),
    repeats > 0 && t('library.import.repeats', { count: repeats }),
    elsewhere > 0 && t('library.import.elsewhere', { count: elsewhere }),
    known > 0 && t('library.import.known', { count: known }),
    named > 0 && t('library.import.named', { count: named }),
    (problems === 1 || isNothing) && firstProblem && t(firstProblem),
    problems > 1 && t('library.import.problems', { count: problems }),
  ];
  return paragraph(sentences);
}
