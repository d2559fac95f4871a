import type { Marks } from '../../src-shared/puzzle/marks.ts';
import type { Sentence } from '../../src-shared/text/hints/sentence.ts';

export interface Line {
  readonly text: string;
  readonly isResult: boolean;
}

/** As much of some reasoning as is shown at once. */
export interface Page {
  readonly lines: readonly Line[];
  readonly marks?: Marks;
}

/** The page that the reader has turned to, in the reasoning that has these words. */
export interface TurnedPage {
  readonly words: string;
  readonly to: number;
}

type Fits = (lines: readonly Line[]) => boolean;

/** The end of a sum, such as `52 − 45 = 7`, is hard to read across two lines. */
const withSumsUnbroken = (text: string): string =>
  text.replace(/\d+ [+−×] \d+ = \d+/g, (sum) => sum.replaceAll(' ', '\u00a0'));

/** After a space, or after punctuation in Japanese and Chinese, which have no spaces. */
const BREAKS = /(?<=[ 。、，；：])(?! )/;

/** Cuts a line that is too long for a page between its words. */
function piecesOf(line: Line, fits: Fits): Line[] {
  if (fits([line])) return [line];
  const lineOf = (text: string): Line => ({ ...line, text: text.trim() });
  const pieces: string[] = [];
  for (const word of line.text.split(BREAKS)) {
    const last = pieces.at(-1);
    if (last && fits([lineOf(last + word)])) pieces[pieces.length - 1] += word;
    else pieces.push(word);
  }
  return pieces.map(lineOf);
}

/** A sentence that lights a link has a page to itself. The others share one while they fit. */
export function pagesOf(sentences: readonly Sentence[], fits: Fits): Page[] {
  const pages: Page[] = [];
  for (const [index, { text, marks }] of sentences.entries()) {
    const isResult = index > 0 && index === sentences.length - 1;
    for (const line of piecesOf({ text: withSumsUnbroken(text), isResult }, fits)) {
      const last = pages.at(-1);
      const lines = last && !last.marks && !marks ? [...last.lines, line] : undefined;
      if (lines && fits(lines)) pages[pages.length - 1] = { lines };
      else pages.push({ lines: [line], marks });
    }
  }
  return pages;
}
