import { linesOfSheets, numberText, Sheet, type Budget } from './sheet.ts';
import { walkXml } from './xml.ts';
import { damagedArchive, type Part } from './zip.ts';

function sharedStringsIn(part: Part | undefined): string[] {
  const strings: string[] = [];
  walkXml(part, {
    open: (tag) => void (tag === 'si' && strings.push('')),
    text(text, parent) {
      if (parent === 't') strings[strings.length - 1] += text;
    },
  });
  return strings;
}

/** From 0, for an address such as `AB12`. */
function columnOf(address: string): number {
  const letters = /^[A-Z]{1,3}/.exec(address)?.[0];
  if (!letters) throw damagedArchive();
  return [...letters].reduce((number, letter) => 26 * number + parseInt(letter, 36) - 9, 0) - 1;
}

/** A row or a cell with no address follows the one before. A formula gives its saved result. */
function fill(sheet: Sheet, part: Part, strings: readonly string[]): Sheet {
  let [row, column, type, value] = [-1, -1, 'n', ''];
  walkXml(part, {
    open(tag, { r, t = 'n' }) {
      if (tag === 'row') [row, column] = [r ? Number(r) - 1 : row + 1, -1];
      if (tag === 'c') [column, type, value] = [r ? columnOf(r) : column + 1, t, ''];
    },
    text(text, parent) {
      if (parent === 'v' || parent === 't') value += text;
    },
    close(tag) {
      if (tag !== 'c') return;
      if (!Number.isInteger(row) || row < 0) throw damagedArchive();
      const shared = type === 's' && value !== '' ? (strings.at(Number(value)) ?? '') : undefined;
      sheet.set(row, column, shared ?? (type === 'n' ? numberText(value) : value));
    },
  });
  return sheet;
}

/** An Excel workbook's sheets, in the order of their tabs. */
export function linesOfXlsx(parts: ReadonlyMap<string, Part>): Iterable<string> {
  const paths = new Map<string | undefined, string>();
  walkXml(parts.get('xl/_rels/workbook.xml.rels'), {
    open: (_, { Id, Target = '' }) => void paths.set(Id, Target.replace(/^(\/xl\/)?/, 'xl/')),
  });
  const strings = sharedStringsIn(parts.get('xl/sharedStrings.xml'));
  const budget: Budget = { used: 0 };
  const tabs = new Map<string, string>();
  walkXml(parts.get('xl/workbook.xml'), {
    open(tag, attributes) {
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      if (tag === 'sheet') tabs.set((id && paths.get(id)) ?? '', attributes.name ?? '');
    },
  });
  for (const path of parts.keys()) {
    if (path.startsWith('xl/worksheets/') && !tabs.has(path)) tabs.set(path, '');
  }
  return linesOfSheets(
    [...tabs].map(([path, name]) => fill(new Sheet(name, budget), parts.get(path) ?? [], strings)),
  );
}
