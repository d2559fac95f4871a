/** Tells a row that lacks its puzzle from a title, by the row or the header right above it. */
import { columnsOf, fieldsOf, type Columns } from './table.ts';

export interface RowAbove {
  readonly text: string;
  readonly isHeader: boolean;
}

const LONGEST_ROW = 2000;
/** What a spreadsheet or a script leaves where a value is missing. */
const MISSING = /^([\d._-]*|\?+|#[A-Z/0]+[!?]?|n\/?a|null|none|nan)$/i;
/** A remark under a table, which a spreadsheet fills out with empty fields. */
const REMARK = /^\s*(#(?!\d)|\/\/)|:|(\S+ +){3}/;

const isLong = (field: string): boolean => /^\S{16}/.test(field.trim()) && /\d/.test(field);

export function lacksPuzzle(text: string, above: RowAbove, columns?: Columns): boolean {
  if (Math.max(text.length, above.text.length) > LONGEST_ROW || columnsOf(text)) return false;
  const delimiter = columns?.delimiter ?? /[,;\t]/.exec(above.text)?.[0];
  if (!delimiter || !text.includes(delimiter) || !/[\p{L}\d]/u.test(text)) return false;
  const [fields, model] = [text, above.text].map((row) => fieldsOf(row, delimiter));
  const column = columns?.puzzle ?? model.findIndex(isLong);
  if (column < 0 || fields.length !== model.length) return false;
  const field = fields[column].trim();
  // Under a title with the word "puzzle" in it, these are the rows of grids.
  if (above.isHeader && (fields.length >= 9 || field.length >= 9)) return false;
  const filled = fields.filter((one) => one.trim());
  if (filled.length === 1 && REMARK.test(filled[0])) return false;
  return MISSING.test(field) || (columns !== undefined && !above.isHeader && !REMARK.test(field));
}
