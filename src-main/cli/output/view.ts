import { cellName, type Candidate, type Cell } from '../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../src-shared/puzzle/layout.ts';
import { listed } from './english.ts';
import { isRawConsole, isTerminal } from './terminal.ts';

/** How results are shown. Plain data, so that workers can word their own results. */
export interface View {
  /** `drawn` is for a terminal, `lines` for a pipe. */
  readonly form: 'json' | 'lines' | 'drawn';
  readonly palette: 'none' | 'usual' | 'colorblind';
  /** Windows shows what is piped in the console's code page, which garbles box lines. */
  readonly ascii?: boolean;
}

export interface ViewOptions {
  readonly json?: boolean;
  readonly colorblind?: boolean;
  readonly draw?: boolean;
}

type Role = 'strong' | 'faint' | 'pen' | 'good' | 'bad';

const CODES: Readonly<Record<'usual' | 'colorblind', Record<Role, string>>> = {
  usual: { strong: '1', faint: '2', pen: '36', good: '32', bad: '1;31' },
  // Blue against orange, which no common kind of colour blindness confuses.
  colorblind: { strong: '1', faint: '2', pen: '38;5;39', good: '38;5;39', bad: '1;4;38;5;208' },
};

export function viewOf({ json, colorblind, draw }: ViewOptions): View {
  if (json) return { form: 'json', palette: 'none' };
  if (!isTerminal('stdout')) {
    const form = draw || isRawConsole('stdout') ? 'drawn' : 'lines';
    return { form, palette: 'none', ascii: process.platform === 'win32' };
  }
  const plain = Boolean(process.env.NO_COLOR) || process.env.TERM === 'dumb';
  return { form: 'drawn', palette: plain ? 'none' : colorblind ? 'colorblind' : 'usual' };
}

export const paint = ({ palette }: View, role: Role, text: string): string =>
  palette === 'none' ? text : `\x1b[${CODES[palette][role]}m${text}\x1b[0m`;

/** Text from a file must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\n\t -~\xa0-\uffff]/g, '\ufffd');

export const jsonLine = (fields: object): string => `${JSON.stringify(fields)}\n`;

export const cellList = (layout: Layout, cells: readonly Cell[]): string =>
  listed(cells.map((cell) => cellName(layout, cell)));

export const namedCandidate = (layout: Layout, { cell, digit }: Candidate): object => ({
  cell: cellName(layout, cell),
  digit,
});

/** Breaks a paragraph to fit an 80-column terminal. */
export function wrapped(text: string, indent = ''): string {
  const line = new RegExp(`\\S.{0,${78 - indent.length}}(?=\\s|$)|\\S+`, 'g');
  return (text.match(line) ?? []).map((part) => `${indent}${part}\n`).join('');
}
