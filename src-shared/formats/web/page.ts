import { Failure } from '../../failure.ts';
import { gridStringOf } from '../../puzzle/grid.ts';
import { message } from '../../text/message.ts';
import { joined, textOf, type Sink } from '../bytes.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import type { PackedPuzzles, Reading, ReadPuzzle } from '../reading.ts';
import { TextReader } from '../text-reader.ts';
import { cellText, puzzleIn } from './cells.ts';
import { nestedPuzzleIn } from './nests.ts';
import { gridCellsOf, rowsOf } from './tables.ts';
import { elementsIn, treeOf, type Element } from './tree.ts';

/** The clipboard's mark for a part of a page. */
const SELECTION = '<!--StartFragment-->';
const INLINE = /^(a|b|i|u|s|em|strong|span|font|code|tt|kbd|samp|small|big|mark|label|wbr)$/;

function gridsIn(element: Element, isSelection: boolean): ReadPuzzle[] {
  const cells = gridCellsOf(element, isSelection);
  const puzzle = cells ? puzzleIn(cells) : nestedPuzzleIn(element);
  if (puzzle) return [{ kind: 'puzzle', line: element.line, ...puzzle }];
  return elementsIn(element).flatMap((child) => gridsIn(child, isSelection));
}

const gridsOf = (html: string, page: Element): ReadPuzzle[] =>
  gridsIn(page, html.includes(SELECTION));

/** Whether some HTML has a grid made of elements, which its plain text would not show. */
export function holdsGrid(html: string): boolean {
  try {
    return html.length <= LIMITS.pastedPageBytes && gridsOf(html, treeOf(html)).length > 0;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

const holdsLines = (element: Element): boolean =>
  elementsIn(element).some((child) => /^(table|pre|br|p)$/.test(child.tag) || holdsLines(child));

/** Hands over the text as a browser would copy it, with tabs between a table's cells. */
function readText(page: Element, reader: TextReader): void {
  let text = '';
  let line = 1;
  const endLine = (): void => {
    for (const piece of text.split(/\r\n?|\n/)) reader.takeLine(piece, line++);
    text = '';
  };
  const visit = (element: Element, inPre: boolean): void => {
    const isBlock = !INLINE.test(element.tag);
    if (element.tag === 'br' || (isBlock && text)) endLine();
    if (!text) line = element.line;
    if (element.tag === 'table' && !holdsLines(element)) {
      for (const row of rowsOf(element)) {
        reader.takeLine(row.map(cellText).join('\t'), row.find(Boolean)?.line ?? line);
      }
      return endLine();
    }
    const keepsSpace = inPre || element.tag === 'pre' || element.tag === 'textarea';
    for (const child of element.children) {
      if (typeof child !== 'string') visit(child, keepsSpace);
      else if (keepsSpace) text += child;
      else text += child.replace(/[ \t\r\n]+/g, (_, at) => (text || at ? ' ' : ''));
    }
    if (isBlock && text) endLine();
  };
  visit(page, false);
}

/** A page's grids, or if it has none, whatever its text holds. */
export class WebPageSink implements Sink {
  private readonly reader: TextReader;
  private readonly pieces: Uint8Array[] = [];
  private size = 0;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.reader = new TextReader(output);
  }

  push(bytes: Uint8Array): void {
    this.pieces.push(bytes.slice());
    this.size += bytes.length;
    if (this.size <= LIMITS.pageBytes) return;
    const megabytes = LIMITS.pageBytes / MEGABYTE;
    throw new Failure('invalid', message('reader.pageTooLarge', { megabytes }));
  }

  end(): void {
    const html = textOf(joined(this.pieces));
    const page = treeOf(html);
    const grids = gridsOf(html, page);
    if (grids.length === 0) readText(page, this.reader);
    for (const grid of grids) this.readGrid(grid);
    this.reader.end();
  }

  /** As rows of text, a solution is joined to the puzzle above it. */
  private readGrid(grid: ReadPuzzle): void {
    if (grid.placed ?? grid.notes) return this.reader.takeWhole(grid);
    const rows = gridStringOf(grid.givens).match(/.{9}/g) ?? [];
    for (const [nth, row] of [...rows, ''].entries()) this.reader.takeLine(row, grid.line + nth);
  }
}
