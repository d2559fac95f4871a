import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { create, type Font } from 'fontkit';
import { expect, it } from 'vitest';
import { widthOf } from '../../../src-shared/print/fit.ts';
import { PUZZLE, sampleBooklet } from '../../../src-shared/print/testing/booklets.ts';
import { saying } from '../../../src-shared/testing/saying.ts';
import { readBundledFile } from '../../files/bundled-files.ts';
import { temporaryFolder } from '../../store/testing/temporary.ts';
import { FONT_FILES } from './files.ts';
import { Fonts } from './fonts.ts';
import { bookletPdf } from './pdf.ts';
import { boardPng } from './png.ts';
import { fontFolders, scriptOf, searchFor } from './system-fonts.ts';
import { runsOf } from './text-runs.ts';

const reader = PDFiumLibrary.init();

/** The file, and its title as a PDF viewer finds and copies it. */
async function printed(title: string, fonts: Fonts) {
  const bytes = await buffer(bookletPdf(sampleBooklet(1, { title }), { fonts }));
  const document = await (await reader).loadDocument(bytes);
  const [found] = document.getPage(0).getText().split(/\r?\n/);
  document.destroy();
  return { found, raw: bytes.toString('latin1') };
}

/** Stands in for a system's fonts: a damaged file, and Inter with a table that gives it these letters. */
function fontsWith(letters: string): Fonts {
  const file = Buffer.from(readBundledFile(FONT_FILES[400]));
  const codes = [...new Set(letters)].map((letter) => letter.codePointAt(0)).sort((a, b) => a - b);
  const groups = codes.flatMap((code, at) => [code, code, 10 + at]);
  // One subtable, for Unicode on Windows, in format 12.
  const words = [1, 0x3000a, 12, 12 << 16, 16 + 4 * groups.length, 0, codes.length, ...groups];
  const cmap = file.readUInt32BE(file.indexOf('cmap') + 8);
  words.forEach((word, at) => file.writeUInt32BE(word, cmap + 4 * at));
  // Or PDFKit would take it for Inter itself.
  file.writeUInt32BE(0, file.readUInt32BE(file.indexOf('head') + 8) + 8);
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'a damaged one.ttf'), file.subarray(0, 300));
  writeFileSync(join(folder, 'other.ttf'), file);
  return new Fonts([join(folder, 'absent'), folder]);
}

it('keeps accents, Greek and Cyrillic as text in an embedded font, with no pictures', async () => {
  const title = 'Année Łódź (Ελλάδα) \\ Судоку';
  const fonts = new Fonts([]);
  const { found, raw } = await printed(title, fonts);
  expect([found, fonts.warningAbout([title])]).toEqual([title, undefined]);
  expect(raw).toContain('/FontFile2');
  expect(raw).not.toContain('/Subtype /Image');
});

it.each(['数独 3', 'סודוקו לכיתה 45', 'ألغاز سودوكو'])(
  'takes %s from the system',
  async (title) => {
    const fonts = fontsWith(title);
    expect([(await printed(title, fonts)).found, fonts.warningAbout([title])]).toEqual([
      title,
      undefined,
    ]);
  },
);

it('sets a right-to-left line from the right, but not its numbers and Latin words', () => {
  const line = 'אב (12) ab גד ١٢';
  const drawn = runsOf(line, 400, fontsWith(line)).map(({ font, text }) =>
    font.layout(text).direction === 'rtl' ? [...text].reverse().join('') : text,
  );
  expect(drawn.join('')).toBe('١٢ דג ab (12) בא');
});

it('says which characters no font has', async () => {
  const fonts = fontsWith('あい');
  expect(fonts.warningAbout(['数独あ', ' 数'])).toEqual(saying('□ stands for 数 and 独.'));
  expect((await printed('数あい', fonts)).found).toBe('□あい');
});

it('looks for fonts where each system keeps them, the usual one for a script first', () => {
  expect(fontFolders('win32', { WINDIR: 'D:\\Win' }, 'C:\\Ann')).toEqual([
    'D:\\Win\\Fonts',
    'C:\\Ann\\AppData\\Local\\Microsoft\\Windows\\Fonts',
  ]);
  expect(fontFolders('darwin', {}, '/Users/ann')).toContain('/System/Library/Fonts');
  const files = ['simsun.ttc', 'msyh.ttc', 'msyhbd.ttc', 'YuGothB.ttc', 'segoeuib.ttf'];
  const firstFor = (text: string) => searchFor(files, scriptOf(text[0], text, 'en'), true).files[0];
  expect(['数独', '数独の本', 'אב 数'].map(firstFor)).toEqual([
    'msyhbd.ttc',
    'YuGothB.ttc',
    'segoeuib.ttf',
  ]);
});

it.each([
  ['ja', '第1問 初級', 'japanese'],
  ['zh-Hans', '每行、每列，（暑假）。', 'chinese'],
  ['zh-Hans', '数独の本、キラー', 'japanese'],
  ['ja', '數獨 스도쿠', 'korean'],
])('in %s, draws all of %s in its %s forms', (locale, line, script) => {
  const scripts = [...line.replace(/[ \d]/g, '')].map((one) => scriptOf(one, line, locale));
  expect(new Set(scripts)).toEqual(new Set([script]));
});

it('hands over each page before it draws the last', async () => {
  let share = 0;
  const shares = [];
  for await (const piece of bookletPdf(sampleBooklet(4, {}), { onPage: (done) => (share = done) }))
    if (Buffer.from(piece).includes('/Type /Page\n')) shares.push(share);
  expect(shares.filter((done) => done < 1).length).toBeGreaterThan(0);
});

it('lays text out with widths that the real font does not exceed', () => {
  const font = create(readBundledFile(FONT_FILES[600])) as Font;
  const letters = font.characterSet
    .filter((code) => code < 0x2030)
    .map((code) => String.fromCodePoint(code));
  const everyday = letters.filter((letter) => /[ -~À-žΑ-ωЀ-џ\u00a0\u202f·«»¿¡‘’“”„–]/.test(letter));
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
