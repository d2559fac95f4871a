import { linesOfSheets, numberText, Sheet, spend, type Budget } from './sheet.ts';
import { walkXml } from './xml.ts';
import type { Part } from './zip.ts';

const CELL = /^(covered-)?table-cell$/;
/** A longer run of formatted empty cells is the rest of the sheet, and no part of a grid. */
const LONGEST_MARGIN = 9;

const repeatsIn = (count: string | undefined): number => Math.max(1, parseInt(count ?? '') || 1);

interface Run {
  readonly column: number;
  readonly repeats: number;
  readonly isFormatted: boolean;
  readonly number?: string;
  text: string;
}

/** An OpenDocument spreadsheet, which writes equal neighbours once, with a count. */
export function linesOfOds(content: Part): Iterable<string> {
  const budget: Budget = { used: 0 };
  const sheets: Sheet[] = [];
  let [row, rowRepeats, column] = [0, 1, 0];
  let runs: Run[] = [];
  let run: Run | undefined;

  function endRow(): void {
    for (const { column: first, repeats, isFormatted, number, text } of runs) {
      const value = number ?? text.trim();
      if (!value && (!isFormatted || Math.max(repeats, rowRepeats) > LONGEST_MARGIN)) continue;
      spend(budget, repeats * rowRepeats * (value ? 8 : 1));
      for (let down = 0; down < rowRepeats; down++) {
        for (let across = 0; across < repeats; across++) {
          sheets.at(-1)?.set(row + down, first + across, value);
        }
      }
    }
    row += rowRepeats;
  }

  walkXml(content, {
    open(tag, attributes) {
      if (tag === 'table') {
        sheets.push(new Sheet(attributes['table:name'] ?? '', budget));
        row = 0;
      } else if (tag === 'table-row') {
        [runs, column, rowRepeats] = [[], 0, repeatsIn(attributes['table:number-rows-repeated'])];
      } else if (CELL.test(tag)) {
        const value = attributes['office:value'];
        const repeats = repeatsIn(attributes['table:number-columns-repeated']);
        const isFormatted = (attributes['table:style-name'] ?? 'Default') !== 'Default';
        run = { column, repeats, isFormatted, number: value && numberText(value), text: '' };
        runs.push(run);
        column += repeats;
      } else if (run && /^(p|s|tab|line-break)$/.test(tag)) run.text += ' ';
    },
    text(text) {
      if (run) run.text += text;
    },
    close(tag) {
      if (CELL.test(tag)) run = undefined;
      else if (tag === 'table-row') endRow();
    },
  });
  return linesOfSheets(sheets);
}
