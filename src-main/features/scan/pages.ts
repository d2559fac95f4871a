import { checkFileSize, imageKindOf, SEARCHED_PAGES } from '../../../src-shared/scan/image-file.ts';
import type { Page } from '../../../src-shared/scan/scan.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';

/** A page's number, `all`, or nothing for the first pages, among which a puzzle is looked for. */
export type PageChoice = number | 'all' | undefined;

/** The pages to read, in order. A photo has one, with no number. */
export async function pagesOf(
  bytes: Uint8Array,
  choice: PageChoice,
): Promise<(Page | undefined)[]> {
  if (imageKindOf(bytes) !== 'PDF') return [undefined];
  checkFileSize(bytes);
  const { countPages } = await import('./pdf.ts');
  const count = await countPages(bytes);
  if (typeof choice === 'number') return [{ number: choice, count }];
  const length = choice === 'all' ? count : Math.min(count, SEARCHED_PAGES);
  return Array.from({ length }, (_, index) => ({ number: index + 1, count }));
}

/** Says where a Sudoku was looked for in vain. */
export function noGridIn(pages: readonly (Page | undefined)[]): Message {
  const [first] = pages;
  if (!first) return message('photo.noGrid');
  if (pages.length === first.count) return message('photo.noGridInPdf');
  if (pages.length === 1) return message('photo.noGridOnPage', { page: first.number });
  return message('photo.noGridInFirstPages', { searched: pages.length, count: first.count });
}
