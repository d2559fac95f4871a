import { csvFormatRow } from 'd3-dsv';
import { Failure } from '../failure.ts';
import { gridStringOf } from '../puzzle/grid.ts';
import { recipeOf } from '../puzzle/kinds.ts';
import { isClassic, type Rules } from '../puzzle/rules.ts';
import { kindName } from '../text/kinds.ts';
import { message, type Message } from '../text/message.ts';
import { asLines, drawnGrid, pencilMarkGrid, rowsOf, simpleSudokuGrid } from './drawn.ts';
import { cleanName } from './names.ts';
import type { ParsedPuzzle } from './reading.ts';
import { lineOf } from './record-line.ts';
import { OTHER_SIZES } from './variants/sizes.ts';
import { isSoloKind, soloId } from './variants/write-solo.ts';
import { sudokuPadLink } from './variants/write-sudokupad.ts';
import { wholeRecordOf } from './whole-record.ts';
import { ipuz, openSudokuGame, sdk, sudokuWikiLink, zeroLine } from './write-progress.ts';

export const FORMAT_IDS = [
  'line',
  'grid',
  'pencil-marks',
  'csv',
  'csv-table',
  'sdk',
  'sdm',
  'ss',
  'opensudoku',
  'ipuz',
  'link',
  'sudokuwiki',
  'sudokupad',
  'solo',
  'records',
] as const;
export type FormatId = (typeof FORMAT_IDS)[number];

/** A file is `head`, each puzzle's `entry`, then `tail`, so it can be written as a stream. */
export interface Writer {
  readonly extension: string;
  readonly keepsProgress: boolean;
  readonly keepsNotes: boolean;
  readonly keepsNames?: boolean;
  readonly holdsMany: boolean;
  /** Whether it can state these rules. Left out, it holds classic 9×9 alone. */
  readonly holdsRules?: (rules: Rules) => boolean;
  readonly head?: string;
  /** Ends with a line break. The index counts from 0. */
  entry(position: ParsedPuzzle, index: number): string;
  readonly tail?: string;
}

const GIVENS_ONLY = { keepsProgress: false, keepsNotes: false };
const EVERYTHING = { keepsProgress: true, keepsNotes: true };

const isPlainSize = (rules: Rules): boolean =>
  OTHER_SIZES.includes(rules.size) && isClassic({ ...rules, size: 9 });

/** A heading also keeps a grid from being read as the solution of the one before. */
function heading({ name }: ParsedPuzzle, index: number): string {
  const title = cleanName(name) ?? (index > 0 ? `Puzzle ${index + 1}` : undefined);
  return (index > 0 ? '\n' : '') + (title ? `# ${title}\n` : '');
}

/** A spreadsheet would run `=…` as a formula and round a long number; an apostrophe stops both. */
const spreadsheetText = (text: string): string =>
  /^[=+\-@]|^\d*\.?\d*$/.test(text) && text ? `'${text}` : text;

const FORMATS: Readonly<Record<FormatId, Writer>> = {
  line: {
    extension: 'txt',
    ...GIVENS_ONLY,
    holdsMany: true,
    holdsRules: () => true,
    entry: ({ givens, rules }) => `${lineOf(givens, rules)}\n`,
  },
  grid: {
    extension: 'txt',
    ...GIVENS_ONLY,
    keepsNames: true,
    holdsMany: true,
    holdsRules: isPlainSize,
    entry: (position, index) => heading(position, index) + drawnGrid(position.givens),
  },
  'pencil-marks': {
    extension: 'txt',
    ...EVERYTHING,
    keepsNames: true,
    holdsMany: true,
    entry: (position, index) => heading(position, index) + pencilMarkGrid(position),
  },
  csv: {
    extension: 'csv',
    ...GIVENS_ONLY,
    holdsMany: true,
    holdsRules: isPlainSize,
    entry: ({ givens }, index) =>
      (index > 0 ? `\nPuzzle ${index + 1}\n` : '') +
      asLines(rowsOf(givens).map((row) => row.join(',').replaceAll('.', ''))),
  },
  'csv-table': {
    extension: 'csv',
    ...GIVENS_ONLY,
    keepsNames: true,
    holdsMany: true,
    head: 'puzzle,solution,name\n',
    entry: ({ givens, solution, name }) => {
      const fields = [
        gridStringOf(givens),
        solution ? gridStringOf(solution) : '',
        cleanName(name) ?? '',
      ];
      return `${csvFormatRow(fields.map(spreadsheetText))}\n`;
    },
  },
  sdk: { extension: 'sdk', ...EVERYTHING, keepsNames: true, holdsMany: false, entry: sdk },
  sdm: {
    extension: 'sdm',
    ...GIVENS_ONLY,
    holdsMany: true,
    entry: ({ givens }) => `${zeroLine(givens)}\n`,
  },
  ss: {
    extension: 'ss',
    ...GIVENS_ONLY,
    holdsMany: false,
    entry: ({ givens }) => simpleSudokuGrid(givens),
  },
  opensudoku: {
    extension: 'opensudoku',
    ...EVERYTHING,
    keepsNames: true,
    holdsMany: true,
    head: '<?xml version="1.0" encoding="UTF-8"?>\n<opensudoku version="2">\n  <folder name="Nonet" created="0">\n',
    entry: openSudokuGame,
    tail: '  </folder>\n</opensudoku>\n',
  },
  ipuz: {
    extension: 'ipuz',
    keepsProgress: true,
    keepsNotes: false,
    keepsNames: true,
    holdsMany: false,
    entry: ipuz,
  },
  link: {
    extension: 'txt',
    ...GIVENS_ONLY,
    holdsMany: true,
    entry: ({ givens }) => `https://sudokuexchange.com/play/?s=${zeroLine(givens)}\n`,
  },
  sudokuwiki: {
    extension: 'txt',
    ...EVERYTHING,
    holdsMany: true,
    entry: sudokuWikiLink,
  },
  sudokupad: {
    extension: 'txt',
    ...EVERYTHING,
    keepsNames: true,
    holdsMany: true,
    holdsRules: () => true,
    entry: sudokuPadLink,
  },
  solo: {
    extension: 'txt',
    ...GIVENS_ONLY,
    holdsMany: true,
    holdsRules: isSoloKind,
    entry: soloId,
  },
  records: {
    extension: 'jsonl',
    ...EVERYTHING,
    keepsNames: true,
    holdsMany: true,
    holdsRules: () => true,
    entry: (position) => `${JSON.stringify(wholeRecordOf(position))}\n`,
  },
};

/** Why a format cannot take a puzzle of these rules, if it cannot. */
export function refusalIn(
  { holdsRules }: Pick<Writer, 'holdsRules'>,
  rules?: Rules,
): Message | undefined {
  if (!rules || isClassic(rules) || holdsRules?.(rules)) return undefined;
  return message('variant.notHeld', { kind: kindName(recipeOf(rules)) });
}

const refusing = (writer: Writer): Writer => ({
  ...writer,
  entry(position, index) {
    const refusal = refusalIn(writer, position.rules);
    if (refusal) throw new Failure('invalid', refusal);
    return writer.entry(position, index);
  },
});

/** Each throws an `invalid` Failure rather than drop a puzzle's rules. */
export const WRITERS = Object.fromEntries(
  FORMAT_IDS.map((id) => [id, refusing(FORMATS[id])]),
) as typeof FORMATS;

export const FORMATS_FOR_MANY = FORMAT_IDS.filter((id) => FORMATS[id].holdsMany);

export function writePuzzles(format: FormatId, positions: readonly ParsedPuzzle[]): string {
  const { head = '', entry, tail = '' } = WRITERS[format];
  return head + positions.map(entry).join('') + tail;
}
