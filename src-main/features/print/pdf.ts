import { buffer } from 'node:stream/consumers';
import { create, type Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Booklet } from '../../../src-shared/print/booklet.ts';
import type { Label, Stroke } from '../../../src-shared/print/drawing.ts';
import { pageAt, pageCount } from '../../../src-shared/print/pages.ts';
import { message, type Message } from '../../../src-shared/text/message.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { FONT_FILES } from './files.ts';

export interface Pdf {
  readonly bytes: Uint8Array;
  /** Set when some characters could not be drawn. */
  readonly warning?: Message;
}

const STAND_IN = '□';
const SHIFTS = { start: 0, middle: 0.5, end: 1 } as const;

function warningAbout(missing: readonly string[]): Message | undefined {
  if (missing.length === 0) return undefined;
  const characters =
    missing.length > 5 ? [...missing.slice(0, 4), message('print.otherCharacters')] : missing;
  return message('print.missingCharacters', { standIn: STAND_IN, characters });
}

function drawStroke(document: PDFKit.PDFDocument, { from, to, width, colour }: Stroke): void {
  document.moveTo(...from).lineTo(...to);
  document.lineWidth(width).stroke(colour);
}

function drawLabel(document: PDFKit.PDFDocument, label: Label): void {
  document.font(`Inter ${label.weight}`, label.size).fillColor(label.colour);
  const x = label.x - SHIFTS[label.anchor] * document.widthOfString(label.text);
  document.text(label.text, x, label.y, { lineBreak: false, baseline: 'alphabetic' });
}

/** A vector PDF whose text stays text, in an embedded subset of Inter. */
export async function bookletPdf(booklet: Booklet, onPage?: (share: number) => void): Promise<Pdf> {
  const regular = readBundledFile(FONT_FILES[400]);
  const document = new PDFDocument({
    autoFirstPage: false,
    font: '', // or it would look for its own Helvetica, which is not bundled
    lang: 'en-GB',
    info: { Title: booklet.title.trim() || 'Sudoku', Creator: 'Nonet' },
  });
  document.registerFont('Inter 400', regular);
  document.registerFont('Inter 600', readBundledFile(FONT_FILES[600]));

  const font = create(regular) as Font;
  const missing = new Set<string>();
  const drawable = (text: string): string =>
    text.replace(/[^ -~]/gu, (character) => {
      if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return '';
      if (font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)) return character;
      missing.add(character);
      return STAND_IN;
    });

  const pages = pageCount(booklet);
  for (let page = 0; page < pages; page++) {
    const { width, height, shapes } = pageAt(booklet, page);
    document.addPage({ size: [width, height], margin: 0 });
    document.lineCap('square');
    for (const shape of shapes) {
      if (shape.kind === 'stroke') drawStroke(document, shape);
      else drawLabel(document, { ...shape, text: drawable(shape.text) });
    }
    onPage?.((page + 1) / pages);
  }
  document.end();
  return { bytes: await buffer(document), warning: warningAbout([...missing]) };
}
