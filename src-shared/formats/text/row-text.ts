import { groupsIn } from './pencil-marks.ts';

const SEPARATORS = /[\s,;:|!+="'`()[\]{}<>/\\&]+/g;
/** Three letters that are not one sign for a blank, repeated; or two of a script with short words. */
export const WORD = /(\p{L})(?!\1\1|[xX]{2})\p{L}{2}|\p{Lo}/u;

/** Every character that is not a separator. */
export const looseCellsOf = (text: string): string[] => [...text.replace(SEPARATORS, '')];

function isRow(text: string): boolean {
  if (WORD.test(text) || !/[\d.]|[,;\t]{8}/.test(text)) return false;
  if (text.includes('|') && groupsIn(text).length === 9) return true;
  const fields = text.split(/[,;\t]/);
  return (
    looseCellsOf(text).length === 9 ||
    (fields.length > 9 && fields.every((field) => field.length <= 3))
  );
}

/** What programs and markup write for a blank, or around a row. */
const NOTATIONS: readonly (readonly [
  RegExp,
  string | ((whole: string, part: string) => string),
])[] = [
  [/(?<=[\]})])[.;]\s*$/, ''],
  [/\b(None|null|nil|nan|NaN|NA)\b|(?<=\])\[ \]|\[ \](?=\[)/g, '.'],
  [/\[\/?code\]|\\n(?=")|^\s*- (?=\[)/gi, ''],
  [/^\w+\(\w+, ?(?=\[\[)/, ''],
  [/^\(.{1,40}\p{L}[ ']+(?=\(\()/u, ''],
  [/^\s*(vec!|\w+Of)(?=[([])/, ''],
  // R's row labels, Markdown's bold, and the start of a field that holds a whole grid.
  [/^\s*\[\d,\]/, ''],
  [/(?<=\| ?)\*\*(\d)\*\*(?= ?\|)/g, '$1'],
  [/^[^"]*[,;]"(?=[^"]{9,}$)/, ''],
  [/\\\\\s*(\\hline\s*)*$/, ''],
  [/^\s*(\\hline\s*)+$/, '='],
  // TikZ's rows, with a pair of braces for each cell.
  [/^\s*\\[a-z]+\s*((?:\{ ?\d? ?\}\s*){7,11})$/i, (_, cells) => cells.replace(/\{ *\}/g, '{.}')],
  // A sentence's end, after a row whose blanks are no dots.
  [
    /^([\d _*x-]{9,25})[.?]$/,
    (whole, row) => (looseCellsOf(row).length === 9 && /[0_*x-]/.test(row) ? row : whole),
  ],
  // LaTeX's sudoku package ends each row with a dot.
  [/^(\s*\|(?:[\d ]{0,2}\|){7,10})\.\s*$/, '$1'],
];

/** The first row of a message, after its sender or its words. A number after a label has no blanks, or repeats digits. */
function afterSender(text: string): string | undefined {
  const row = /^.{0,80}\p{L}(?:[^:]{0,4}[:>] (.{9,40})|[^\p{L}]{0,10}\s(\S{9}))$/u
    .exec(text)
    ?.slice(1)
    .join('');
  const isPlausible =
    row &&
    !/([1-9]).*\1/.test(row) &&
    /[._*x0-].*[._*x0-]/.test(row) &&
    !/0.*[.-]|[.-].*0/.test(row);
  return isPlausible && /[1-9]|^\.{9}$/.test(row) && isRow(row) ? row : undefined;
}

/** Takes off what people write beside a row: a label, the start of a statement, a sum, a remark. */
function withoutRemarks(text: string): string {
  const unlabelled = text.replace(
    /^\s*(row|line|zeile|reihe|ligne|fila|riga|rij|linha) ?\d\s*[:=|,;\t ]/i,
    '',
  );
  const opening = /^[^"'=]*\p{L}[^"'=]*[=(:]\s*(?:[\p{L}.[\] ]+[({]\s*)?(?=["'[{])/u.exec(
    unlabelled.slice(0, 80),
  );
  const body = unlabelled.slice(opening?.[0].length ?? 0);
  const remark = body.search(/\s(=|#\s|\/\/|<-)|\s[#[(]\p{L}|\s?[\p{Extended_Pictographic}✓✗]/u);
  const figure = body.search(/\s([A-Z]{2}[ =:]+\d|\d\d?\.\d\/\d)|(?<=[\s|])\s\d\d \p{L}{3}/u);
  const sum = groupsIn(body).length === 10 ? body.search(/[,;\t ]45\s*$/) : -1;
  const cuts = [remark, figure, sum, body.search(WORD)]
    .filter((cut) => cut > 0)
    .sort((a, b) => a - b);
  const row = [...cuts.map((cut) => body.slice(0, cut)), body].find(isRow);
  // A date before a sender's name can have nine signs too.
  return (row && !/([1-9]).*\1/.test(row) ? row : afterSender(body)) ?? row ?? unlabelled;
}

/** `5.0`, `5,0`, `5.`, `5e+00` and `05`, as numeric libraries print a cell, and -1 for a blank. */
function withoutNumberFormat(numbers: string): string {
  const plain = numbers.replace(/\b(\d)(\.0+)?e\+00\b/gi, '$1');
  const text = plain.split(/[;\t]/).length >= 9 ? plain.replace(/\b(\d),0+\b/g, '$1') : plain;
  const words = text.split(SEPARATORS).filter(Boolean);
  const isTable = text.split(/[,;\t]/).length >= 9;
  if (words.length !== 9 && !isTable) return text;
  if (words.every((word) => /^(\d\.0*|\.)$/.test(word))) return text.replace(/(\d)\.0*/g, '$1');
  if (words.every((word) => /^(-1|\d)$/.test(word)) && words.length === 9)
    return text.replaceAll('-1', '.');
  return words.every((word) => /^0\d$/.test(word)) ? text.replace(/0(\d)/g, '$1') : text;
}

/** A line without whatever is written around a row's cells, if it is a row. */
export function bareRow(line: string): string {
  const plain = NOTATIONS.reduce(
    (text, [pattern, meaning]) =>
      typeof meaning === 'string' ? text.replace(pattern, meaning) : text.replace(pattern, meaning),
    line,
  );
  return withoutNumberFormat(withoutRemarks(plain));
}
