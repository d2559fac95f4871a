import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import type { GridString } from '../../../../src-shared/puzzle/grid.ts';

/** In points: a newspaper's grid is about 7 cm wide. */
const CELL = 22;
const SIDE = 9 * CELL;

function drawGrid(document: PDFKit.PDFDocument, clues: GridString, left: number, top: number) {
  for (let line = 0; line <= 9; line++) {
    document.lineWidth(line % 3 === 0 ? 1.5 : 0.3);
    document.moveTo(left + line * CELL, top).lineTo(left + line * CELL, top + SIDE);
    document.moveTo(left, top + line * CELL).lineTo(left + SIDE, top + line * CELL);
    document.stroke();
  }
  document.fontSize(14);
  [...clues].forEach((clue, cell) => {
    const [x, y] = [left + (cell % 9) * CELL + 7, top + Math.floor(cell / 9) * CELL + 6];
    if (clue !== '.') document.text(clue, x, y, { lineBreak: false });
  });
}

/** A PDF with a heading and these grids on each page, in a font that it does not embed. */
export function pdfOf(pages: readonly GridString[][], size = [595, 842]): Promise<Buffer> {
  const document = new PDFDocument({ autoFirstPage: false });
  for (const grids of pages) {
    document.addPage({ size }).fontSize(24).text('Puzzles and games', 60, 50);
    grids.forEach((clues, index) => drawGrid(document, clues, 60 + index * (SIDE + 50), 120));
  }
  document.end();
  return buffer(document);
}
