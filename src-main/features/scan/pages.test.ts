import { readFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { describe, expect, test } from 'vitest';
import { MOST_PAGES, SEARCHED_PAGES } from '../../../src-shared/scan/image-file.ts';
import { SAMPLES } from '../../../src-shared/testing/samples.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { reviewImage, scanImage } from './scan-image.ts';
import { pdfOf } from './testing/pdf.ts';

const { easy, medium, hard } = SAMPLES;
const found = async (...asked: Parameters<typeof scanImage>) =>
  (await scanImage(...asked)).map(({ page, puzzle }) => [page, puzzle]);

describe('a PDF', async () => {
  const paper = await pdfOf([[], [easy.givens], [medium.givens, hard.givens]]);

  test('is read at its first page with a grid, or at the page asked for', async () => {
    expect(await found(paper)).toEqual([[2, easy.givens]]);
    expect((await found(paper, 3)).sort()).toEqual(
      [medium, hard].map(({ givens }) => [3, givens]).sort(),
    );
    expect((await found(paper, 'all')).map(([page]) => page)).toEqual([2, 3, 3]);
    expect((await reviewImage(paper)).page).toEqual({ number: 2, count: 3 });
  });

  test('says where no grid was found', async () => {
    await expect(scanImage(paper, 1)).rejects.toThrow(saying('found on page 1 of this PDF'));
    await expect(scanImage(paper, 4)).rejects.toThrow(saying('no page 4: this PDF has 3 pages'));
    const late = await pdfOf([...Array(SEARCHED_PAGES).fill([]), [easy.givens]]);
    await expect(scanImage(late)).rejects.toThrow(saying('first 10 of this PDF’s 11 pages'));
  });

  test('that is locked, broken or too long is refused, and the next one is read', async () => {
    const locked = new PDFDocument({ userPassword: 'secret' });
    locked.end();
    await expect(scanImage(await buffer(locked))).rejects.toThrow(saying('needs a password'));
    await expect(scanImage(paper.subarray(0, 300))).rejects.toThrow(saying('PDF file is damaged'));
    const long = await pdfOf(Array(MOST_PAGES + 1).fill([]));
    await expect(scanImage(long)).rejects.toThrow(saying('1,001 pages, and the limit is 1,000'));
    expect(await found(paper, 2)).toEqual([[2, easy.givens]]);
  });

  test('of a broadsheet is read, where the grid is small', async () => {
    const broadsheet = await pdfOf([[hard.givens]], [1080, 1700]);
    expect(await found(broadsheet)).toEqual([[1, hard.givens]]);
  });
});

test('a HEIC photo is read, and half of one is refused', async () => {
  // The medium sample, drawn by draw.ts and camera.ts, then encoded with libheif's heif-enc.
  const photo = readFileSync(new URL('./testing/medium.heic', import.meta.url));
  await expect(scanImage(photo.subarray(0, photo.length / 2))).rejects.toThrow(
    saying('This HEIC file is damaged'),
  );
  expect(await found(photo)).toEqual([[undefined, medium.givens]]);
});
