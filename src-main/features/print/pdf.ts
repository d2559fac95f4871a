import { buffer } from 'node:stream/consumers';
import type { Font } from 'fontkit';
import PDFDocument from 'pdfkit';
import type { Booklet, Part } from '../../../src-shared/print/booklet.ts';
import type { Label, Path } from '../../../src-shared/print/drawing.ts';
import { pagesOf } from '../../../src-shared/print/pages.ts';
import { locale, t } from '../../../src-shared/text/index.ts';
import { Fonts } from './fonts.ts';
import { runsOf } from './text-runs.ts';

interface PdfOptions {
  readonly part?: Part;
  readonly fonts?: Fonts;
  readonly onPage?: (share: number) => void;
}

const SHIFTS = { start: 0, middle: 0.5, end: 1 } as const;

/** PDFKit makes a buffer for every operator, which is most of its work. This makes one a page. */
class Document extends PDFDocument {
  readonly #operators: string[] = [];

  override addContent(operator: string): this {
    this.#operators.push(operator);
    return this;
  }

  /** Ends a page, and gives what has been written since the last. */
  takeBytes(): Buffer {
    super.addContent(this.#operators.splice(0).join('\n'));
    const pieces: Buffer[] = [];
    for (let piece; (piece = this.read() as Buffer | null);) pieces.push(piece);
    return Buffer.concat(pieces);
  }
}

function drawPath(document: PDFKit.PDFDocument, { lines, colour, width, dash }: Path): void {
  if (width)
    document
      .lineWidth(width)
      .lineCap(dash ? 'butt' : 'square')
      .strokeColor(colour);
  else document.fillColor(colour);
  if (dash) document.dash(dash, { space: dash });
  for (const [start, ...rest] of lines) {
    document.moveTo(start.x, start.y);
    for (const { x, y } of rest) document.lineTo(x, y);
  }
  if (width) document.stroke();
  else document.fill();
  if (dash) document.undash();
}

/** PDFKit takes an opened font, though its types do not say so. */
const inFont = (document: PDFKit.PDFDocument, font: Font, size: number): PDFKit.PDFDocument =>
  document.font(font as unknown as Buffer, size);

function drawLabel(document: PDFKit.PDFDocument, label: Label, fonts: Fonts): void {
  const runs = runsOf(label.text, label.weight, fonts).map((run) => ({
    ...run,
    width: inFont(document, run.font, label.size).widthOfString(run.text),
  }));
  let x = label.x - SHIFTS[label.anchor] * runs.reduce((sum, { width }) => sum + width, 0);
  document.fillColor(label.colour);
  for (const { font, text, width } of runs) {
    inFont(document, font, label.size).text(text, x, label.y, {
      lineBreak: false,
      baseline: 'alphabetic',
    });
    x += width;
  }
}

/** A vector PDF whose text stays text. It comes a page at a time, and holds on to none. */
export async function* bookletPdf(
  booklet: Booklet,
  { part, fonts = new Fonts(), onPage }: PdfOptions = {},
): AsyncGenerator<Uint8Array> {
  const document = new Document({
    autoFirstPage: false,
    font: '', // or it would look for its own Helvetica, which is not bundled
    lang: locale(),
    info: { Title: booklet.title.trim() || t('print.defaultTitle'), Creator: 'Nonet' },
  });
  const pages = pagesOf(booklet, part);
  for (const [at, draw] of pages.entries()) {
    const { width, height, shapes } = draw();
    document.addPage({ size: [width, height], margin: 0 });
    for (const shape of shapes) {
      if (shape.kind === 'path') drawPath(document, shape);
      else drawLabel(document, shape, fonts);
    }
    yield document.takeBytes();
    onPage?.((at + 1) / pages.length);
  }
  document.end();
  yield await buffer(document);
}
