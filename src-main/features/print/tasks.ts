import { buffer } from 'node:stream/consumers';
import type { Booklet, Part, PrintedPuzzle } from '../../../src-shared/print/booklet.ts';
import type { BoardText } from '../../../src-shared/puzzle/board-text.ts';
import { followLanguage } from '../../../src-shared/text/index.ts';
import type { LanguageId } from '../../../src-shared/text/languages.ts';
import { loadLanguage } from '../../../src-shared/text/load-language.ts';
import type { Message } from '../../../src-shared/text/message.ts';
import { withSolutionAndLevel } from './solution-and-level.ts';

export { newPuzzle } from './new-puzzle.ts';
export { upToTechnique } from './worksheet.ts';

export const addSolutionsAndLevels = (puzzles: readonly BoardText[]): Promise<PrintedPuzzle[]> =>
  Promise.all(puzzles.map(withSolutionAndLevel));

export async function fontWarning(texts: readonly string[]): Promise<Message | null> {
  const { Fonts } = await import('./fonts.ts');
  return new Fonts().warningAbout(texts) ?? null;
}

export async function pdf({
  booklet,
  part,
  language,
}: {
  booklet: Booklet;
  part: Part;
  language: LanguageId;
}): Promise<Uint8Array> {
  const words = await loadLanguage(language);
  followLanguage(() => words);
  const { bookletPdf } = await import('./pdf.ts');
  return buffer(bookletPdf(booklet, { part }));
}
