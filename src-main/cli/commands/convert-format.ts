import { extname } from 'node:path';
import { FORMAT_IDS, WRITERS } from '../../../src-shared/formats/write.ts';
import { usageError } from '../output/usage-error.ts';
import { chosen } from './options.ts';

const FORMATS = [...FORMAT_IDS, 'svg', 'png'] as const;
export type Format = (typeof FORMATS)[number];

export const isPicture = (format: Format): format is 'svg' | 'png' =>
  format === 'svg' || format === 'png';

/** Kinds of file that no format here is. */
const OTHER_KINDS =
  /^(pdf|xls[xmb]?|od[stp]|docx?|pptx?|rtf|numbers|pages|epub|html?|jpe?g|gif|webp|bmp|tiff?|hei[cf]|avif|ico|e?ps|zip|gz|7z|rar|tar|db|sqlite3?|exe)$/;

/** The formats that may go under an extension that other programs rely on. The first is the usual one. */
const FORMATS_UNDER = new Map<string, readonly Format[]>([
  ['png', ['png']],
  ['svg', ['svg']],
  ['ipuz', ['ipuz']],
  ['opensudoku', ['opensudoku']],
  ['xml', ['opensudoku', 'svg']],
  ['json', ['records', 'ipuz']],
  ['jsonl', ['records', 'line', 'ipuz']],
]);

const PDF_ADVICE = 'Use nonet print for a PDF.';

function adviceFor(extension: string, format: Format): string {
  if (extension === 'pdf') return PDF_ADVICE;
  if (/^(xls|ods|numbers)/.test(extension)) return 'For a spreadsheet, end the name in .csv.';
  const own = isPicture(format) ? format : WRITERS[format].extension;
  return `End the name in .${own}, or choose another format with --to.`;
}

/** The format that is asked for, or else the one that the output's name says. They must agree. */
export function formatFor(to: string | undefined, output = ''): Format {
  if (to?.toLowerCase() === 'pdf') throw usageError(PDF_ADVICE);
  const extension = extname(output).slice(1).toLowerCase();
  const fitting = OTHER_KINDS.test(extension) ? [] : FORMATS_UNDER.get(extension);
  const named = FORMATS.find((format) => format === extension);
  const format =
    to === undefined ? (named ?? fitting?.at(0) ?? 'line') : chosen('format', to, FORMATS);
  const namesText = named !== undefined || extension === 'txt';
  if (fitting?.includes(format) ?? !(format === 'png' && namesText)) return format;
  throw usageError(
    `${output} was not written: the ${format} format does not make a .${extension} file. ${adviceFor(extension, format)}`,
  );
}
