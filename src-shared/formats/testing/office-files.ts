import { strToU8, zipSync } from 'fflate';
import { inGroups } from '../lists.ts';

type Rows = readonly (readonly string[])[];

export const cellRows = (line: string): string[][] =>
  inGroups(
    [...line].map((cell) => (cell === '.' ? '' : cell)),
    Math.sqrt(line.length),
  );

/** An archive's files as text, so that a test or the fuzzer can change them before they are packed. */
export type Files = Record<string, string>;

export const zipped = (files: Files, level: 0 | 6 = 6): Uint8Array =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])), {
    level,
    mtime: '2020-01-01',
  });

interface Placing {
  readonly top?: number;
  readonly left?: number;
  /** Empty cells are written too, as they are when they have borders. */
  readonly isFormatted?: boolean;
}

/** As Excel writes it: text is shared, and empty cells are left out. */
export function xlsx(
  sheets: Readonly<Record<string, Rows>>,
  { top = 0, left = 0, isFormatted = false }: Placing = {},
): Files {
  const strings: string[] = [];
  const cellXml = (value: string, row: number, column: number) => {
    const at = `r="${String.fromCharCode(65 + left + column)}${top + row + 1}"`;
    if (value === '') return isFormatted ? `<c ${at} s="1"/>` : '';
    if (/^\d(\.\d+(E\+\d+)?)?$/.test(value)) return `<c ${at}><f>1+1</f><v>${value}</v></c>`;
    return `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const rowXml = (cells: readonly string[], row: number) =>
    `<row r="${top + row + 1}">${cells.map((value, column) => cellXml(value, row, column)).join('')}</row>`;
  const names = Object.keys(sheets);
  const each = (write: (name: string, nth: number) => string) => names.map(write).join('');
  // The files are numbered against the order of the tabs.
  const pathOf = (nth: number) => `worksheets/sheet${names.length - nth}.xml`;
  return {
    ...Object.fromEntries(
      names
        .map((name, nth) => [
          `xl/${pathOf(nth)}`,
          `<?xml version="1.0"?><worksheet><sheetData>${sheets[name].map(rowXml).join('')}</sheetData></worksheet>`,
        ])
        .reverse(),
    ),
    'xl/workbook.xml': `<workbook><sheets>${each((name, nth) => `<sheet name="${name}" r:id="rId${nth}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((_, nth) => `<Relationship Id="rId${nth}" Target="${pathOf(nth)}"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><r><t>${text}</t></r><rPh><t>9</t></rPh></si>`).join('')}</sst>`,
  };
}

/** As LibreOffice writes it: runs of empty cells are counted, up to the end of the sheet. */
export function ods(rows: Rows): Files {
  const empty = (count: number) => `<table:table-cell table:number-columns-repeated="${count}"/>`;
  const rowXml = (cells: readonly string[]) =>
    cells
      .map((value) => {
        const number = /^\d$/.test(value) ? ` office:value="${value}"` : '';
        const comment = '<office:annotation><text:p>12</text:p></office:annotation>';
        return value
          ? `<table:table-cell${number}>${comment}<text:p>${value}</text:p></table:table-cell>`
          : '~';
      })
      .join('')
      .replace(/~+/g, (run) => empty(run.length));
  const body = rows.map(
    (cells) => `<table:table-row>${rowXml(cells)}${empty(16_000)}</table:table-row>`,
  );
  const rest = `<table:table-row table:number-rows-repeated="1048000">${empty(16_384)}</table:table-row>`;
  return {
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:spreadsheet><table:table table:name="Sheet1">${body.join('')}${rest}</table:table></office:spreadsheet>`,
  };
}

export function docx(title: string, rows: Rows): Files {
  const paragraph = (text: string) =>
    `<w:p><w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const table = rows.map(
    (cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`,
  );
  return {
    'word/document.xml': `<w:body>${paragraph(title)}<w:tbl>${table.join('')}</w:tbl></w:body>`,
  };
}

export const odt = (lines: readonly string[]): Files => ({
  mimetype: 'application/vnd.oasis.opendocument.text',
  'content.xml': `<office:text>${lines.map((line) => `<text:p><text:span>${line}</text:span></text:p>`).join('')}</office:text>`,
});

export const rtf = (body: string): string =>
  String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fswiss Arial 123456789;}}{\*\generator Pad 10.0.19041}\pard\f0\fs24 ${body}}`;

export const rtfTable = (rows: Rows): string =>
  rows
    .map(
      (cells) =>
        `\\trowd\\cellx500\\pard\\intbl ${cells.map((cell) => `{\\b ${cell}}\\cell `).join('')}\\row\r\n`,
    )
    .join('');
