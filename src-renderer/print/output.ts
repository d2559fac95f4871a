/** Where a booklet can go, but for the printer. Each gives the news, or nothing if cancelled. */
import type { Booklet } from '../../src-shared/print/booklet.ts';
import { t } from '../../src-shared/text/index.ts';
import { call } from '../services/api.ts';

export async function savePdf(
  booklet: Booklet,
  answersApart: boolean,
): Promise<string | undefined> {
  const name = await call('print.savePdf', { booklet, part: answersApart ? 'puzzles' : 'whole' });
  if (name === null) return undefined;
  if (!answersApart) return t('print.saved', { name });
  const answers = await call('print.savePdf', { booklet, part: 'answers' });
  return answers === null
    ? t('print.savedWithoutAnswers', { name })
    : t('print.savedWithAnswers', { name, answers });
}

export async function keepInLibrary(booklet: Booklet): Promise<string> {
  await call('library.keepBooklet', booklet);
  return t('print.kept');
}
