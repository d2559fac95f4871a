import type { Reading } from '../reading.ts';
import type { GridLine } from './grid-line.ts';
import { readGrids } from './grids.ts';
import type { Heading } from './heading.ts';

/** From here on a block is read at the next likely edge of a grid, to keep memory flat. */
const LONG_BLOCK = 900;

function paragraphsOf(lines: readonly GridLine[]): GridLine[][] {
  const paragraphs: GridLine[][] = [];
  for (const line of lines) {
    if (line.gap > 0 || paragraphs.length === 0) paragraphs.push([]);
    paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs;
}

/** Gathers the lines between two headings, which may hold any number of grids. */
export class Block {
  private readonly take: (reading: Reading, heading?: Heading) => void;
  private lines: GridLine[] = [];
  private gap = 0;
  private widestGap = 0;
  private rowCount = 0;

  constructor(take: (reading: Reading, heading?: Heading) => void) {
    this.take = take;
  }

  get endsWithGrid(): boolean {
    return this.rowCount > 0 && this.rowCount % 9 === 0;
  }

  addGap(): void {
    this.gap++;
  }

  add(line: Omit<GridLine, 'gap'>): void {
    const { gap } = this;
    const { text } = line;
    const isRow = /\d/.test(text) || /^[.\s|,]*\.[\s|,]*$/.test(text);
    const length = this.lines.length;
    const isEdge = gap >= this.widestGap && (this.rowCount % 9 === 0 || length > 2 * LONG_BLOCK);
    if ((length >= LONG_BLOCK && isEdge) || length > 4 * LONG_BLOCK) this.flush();
    if (this.lines.length > 0) this.widestGap = Math.max(this.widestGap, gap);
    this.lines.push({ ...line, gap });
    if (isRow) this.rowCount++;
    this.gap = 0;
  }

  /** A paragraph that is a grid has its own style. The others may be bands, or rows, of one grid. */
  flush(): void {
    if (this.lines.length === 0) return;
    let pieces: GridLine[] = [];
    const takeAll = (found: ReturnType<typeof readGrids>): void =>
      found.forEach(({ reading, heading }) => this.take(reading, heading));
    for (const paragraph of paragraphsOf(this.lines.splice(0))) {
      const found = paragraph.length >= 9 ? readGrids(paragraph) : [];
      if (found.some(({ reading }) => reading.kind === 'puzzle')) {
        takeAll([...readGrids(pieces), ...found]);
        pieces = [];
      } else pieces.push(...paragraph);
    }
    takeAll(readGrids(pieces));
    this.widestGap = 0;
    this.rowCount = 0;
  }
}
