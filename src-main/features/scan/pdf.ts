import { PDFiumLibrary, type PDFiumDocument } from '@hyzyla/pdfium';
import { Failure } from '../../../src-shared/failure.ts';
import { MOST_PAGES } from '../../../src-shared/scan/image-file.ts';
import type { Picture } from '../../../src-shared/scan/picture.ts';
import { message } from '../../../src-shared/text/message.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { SCAN_FILE } from './files.ts';

/** The longer side in pixels, whatever the paper: as much as the grid finder looks at. */
const PAGE_PIXELS = 2600;

let library: Promise<PDFiumLibrary> | undefined;

function failureOf(cause: unknown): Failure {
  // PDFium's error codes reach us only as text.
  const isLocked = cause instanceof Error && /password|security/i.test(cause.message);
  const reason = isLocked ? message('photo.pdfLocked') : message('photo.damaged', { kind: 'PDF' });
  return new Failure('invalid', reason, { cause });
}

async function withDocument<Result>(
  file: Uint8Array,
  work: (document: PDFiumDocument) => Result | Promise<Result>,
): Promise<Result> {
  library ??= PDFiumLibrary.init({
    wasmBinary: new Uint8Array(readBundledFile(SCAN_FILE.pdf)).buffer,
  });
  const pdfium = await library;
  let document: PDFiumDocument | undefined;
  try {
    document = await pdfium.loadDocument(file);
    return await work(document);
  } catch (error) {
    if (error instanceof Failure) throw error;
    // After a failure inside PDFium its memory cannot be trusted.
    library = document = undefined;
    throw failureOf(error);
  } finally {
    document?.destroy();
  }
}

function checkedPageCount(document: PDFiumDocument): number {
  const count = document.getPageCount();
  if (count < 1) throw new Error('The document has no pages.');
  if (count <= MOST_PAGES) return count;
  throw new Failure('invalid', message('photo.tooManyPages', { count, most: MOST_PAGES }));
}

export const countPages = (file: Uint8Array): Promise<number> =>
  withDocument(file, checkedPageCount);

/** A page, counted from 1, with whatever was written on it or typed into its form. */
export const renderPage = (file: Uint8Array, page: number): Promise<Picture> =>
  withDocument(file, async (document) => {
    const count = checkedPageCount(document);
    if (page > count) throw new Failure('invalid', message('photo.noSuchPage', { page, count }));
    const sheet = document.getPage(page - 1);
    const { originalWidth, originalHeight } = sheet.getOriginalSize();
    const scale = PAGE_PIXELS / Math.max(originalWidth, originalHeight);
    const { width, height, data } = await sheet.render({
      width: originalWidth * scale,
      height: originalHeight * scale,
      scale: 1,
      render: 'bitmap',
      renderFormFields: true,
    });
    return { width, height, data: new Uint8ClampedArray(data.buffer) };
  });
