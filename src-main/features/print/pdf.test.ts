import { inflateSync } from 'node:zlib';
import { create, type Font } from 'fontkit';
import { expect, it } from 'vitest';
import { widthOf } from '../../../src-shared/print/fit.ts';
import { PUZZLE, sampleBooklet } from '../../../src-shared/print/testing/booklets.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { FONT_FILES } from './files.ts';
import { bookletPdf } from './pdf.ts';
import { boardPng } from './png.ts';

const rawText = (bytes: Uint8Array) => Buffer.from(bytes).toString('latin1');

/** The characters that a reader can search for and copy. */
function searchable(pdf: Uint8Array): string {
  const maps = [...rawText(pdf).matchAll(/\nstream\n(.*?)\nendstream/gs)]
    .map(([, data]) => rawText(inflateSync(Buffer.from(data, 'latin1'))))
    .filter((stream) => stream.includes('begincmap'));
  const codes = [...maps.join('').matchAll(/<([\da-f]{4})>/g)];
  return String.fromCharCode(...codes.map(([, code]) => parseInt(code, 16)));
}

it('keeps accents, Greek and Cyrillic as text in an embedded font, with no pictures', async () => {
  const title = 'Année Łódź (Ελλάδα) \\ Судоку';
  const { bytes, warning } = await bookletPdf(sampleBooklet(2, { title }));
  expect(warning).toBeUndefined();
  expect([...searchable(bytes)]).toEqual(expect.arrayContaining([...title]));
  expect(rawText(bytes)).toContain('/FontFile2');
  expect(rawText(bytes)).not.toContain('/Subtype /Image');
});

it('says which characters the font lacks', async () => {
  const { bytes, warning } = await bookletPdf(sampleBooklet(1, { title: '数独 数' }));
  expect(warning).toEqual(saying('□ stands for 数 and 独.'));
  expect(searchable(bytes)).toContain('□');
});

it('lays text out with widths that the real font does not exceed', () => {
  const font = create(readBundledFile(FONT_FILES[600])) as Font;
  const letters = font.characterSet
    .filter((code) => code < 0x460)
    .map((code) => String.fromCodePoint(code));
  const everyday = letters.filter((letter) => /[ -~À-žΑ-ωЀ-џ]/.test(letter));
  const tooWide = everyday.filter(
    (text) => font.layout(text).advanceWidth > widthOf({ text, size: font.unitsPerEm }),
  );
  expect(tooWide).toEqual([]);
});

it('draws the digits into a PNG', async () => {
  const png = Buffer.from(await boardPng(PUZZLE));
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1128, 1128]);
  const blank = await boardPng({ givens: '.'.repeat(81) });
  expect(png.length).toBeGreaterThan(1.5 * blank.length);
});
