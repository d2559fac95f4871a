import { isSudokuSize } from '../../puzzle/rules.ts';
import { message } from '../../text/message.ts';
import { holdsAnything, isJsonObject, listOf, valueText, type JsonObject } from '../json-values.ts';
import { cleanName } from '../names.ts';
import { problem, type Reading } from '../reading.ts';
import { allCages, cageWithoutSum, cellWithin, labelledCage } from './cages.ts';
import { readSquare } from './sizes.ts';
import { faultIn, unsupportedRule, rulesOfHouses, withRules, wordBeyond } from './stated-rules.ts';

const KNOWN_KEY =
  /^(id|cellSize|cells|regions|cages|lines|meta[dD]ata|settings|title|author|rules|solution)$/;

const SHORT_WORDS = new Map(
  Object.entries({
    ce: 'cells',
    re: 'regions',
    ca: 'cages',
    v: 'value',
    l: 'lines',
    o: 'overlays',
    u: 'underlays',
    a: 'arrows',
    cs: 'cellSize',
    wp: 'wayPoints',
  }),
);

/** SudokuPad's short form has bare keys, single quotes, `t` and `f`, and nothing at all for `{}`. */
export function shortFormAsJson(text: string): string {
  const tokens = text.match(/'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[[\]{},:]|[^[\]{},:\s]+/g) ?? [];
  const written = tokens.map((token, at) => {
    const [before, after] = [tokens[at - 1], tokens[at + 1]];
    const isGap =
      token === ',' ? before === '[' || before === ',' : token === ']' && before === ',';
    if (isGap) return `{}${token}`;
    if (/^["[\]{},:]/.test(token)) return token;
    if (token.startsWith("'"))
      return JSON.stringify(token.slice(1, -1).replace(/\\n/g, ' ').replace(/\\(.)/g, '$1'));
    if (after === ':') return JSON.stringify(SHORT_WORDS.get(token) ?? token);
    if (/^(t|f|true|false)$/.test(token)) return String(token.startsWith('t'));
    return JSON.stringify(/^-?[\d.]+$/.test(token) ? Number(token) : token);
  });
  return written.join('');
}

export const isSudokuPad = (document: JsonObject): boolean =>
  listOf(listOf(document.cells)[0]).some(isJsonObject) &&
  ('regions' in document || 'cellSize' in document);

/** Whether the lines are the two long diagonals and nothing else. */
function areDiagonals(lines: readonly JsonObject[], size: number): boolean {
  const ends = lines.map(({ wayPoints }) =>
    listOf(wayPoints)
      .map((point) => listOf(point).map(valueText).join())
      .sort()
      .join(' '),
  );
  return ends.sort().join() === [`0,0 ${size},${size}`, `0,${size} ${size},0`].join();
}

/** SudokuPad's own JSON describes a drawing, so any ink that is not understood may be a rule. */
export function readSudokuPad(document: JsonObject, line: number): Reading {
  const rows = listOf(document.cells).map(listOf);
  const size = rows.length;
  if (rows.some((row) => row.length !== size))
    return problem(message('variant.notSquare', { line }), line);
  const fault = isSudokuSize(size) ? undefined : faultIn({ size }, line);
  if (fault) return fault;

  const cages = listOf(document.cages).filter(isJsonObject);
  const metadata = [document.metadata, document.metaData, document].filter(isJsonObject);
  const said = (key: string): string =>
    [
      ...metadata.flatMap((fields) => [fields[key] ?? []].flat().map(valueText)),
      ...cages
        .map(({ value }) => valueText(value))
        .filter((text) => text.startsWith(`${key}:`))
        .map((text) => text.slice(key.length + 1)),
    ].join(' ');
  const houseOf = (cells: unknown): number[] =>
    listOf(cells)
      .map(listOf)
      .map(([row, column]) => cellWithin(size, Number(valueText(row)), Number(valueText(column))));
  const drawn = cages.filter(({ cells }) => holdsAnything(cells));
  const sumOf = ({ sum, value }: JsonObject): string => valueText(value) || valueText(sum);
  const regions = listOf(document.regions).map(houseOf);
  const base = rulesOfHouses({ size }, regions, regions.length === 0);
  if (!base) return problem(message('variant.otherHouses', { line }), line);
  const caged = faultIn(base, line)
    ? base
    : rulesOfHouses(
        base,
        drawn.filter((cage) => !sumOf(cage)).map(({ cells }) => houseOf(cells)),
        true,
      );
  if (!caged) return cageWithoutSum(line);
  const summed = allCages(
    drawn
      .filter(sumOf)
      .map((cage) =>
        cage.unique === false
          ? unsupportedRule('cage with repeats', line)
          : labelledCage(sumOf(cage), houseOf(cage.cells), line),
      ),
  );
  if (!Array.isArray(summed)) return summed;

  const lines = listOf(document.lines).filter(isJsonObject);
  const rules = {
    ...caged,
    cages: summed,
    windows: caged.windows || base.windows,
    diagonals: caged.diagonals || areDiagonals(lines, size),
  };
  const isInk = (key: string): boolean =>
    key === 'lines'
      ? !areDiagonals(lines, size)
      : !KNOWN_KEY.test(key) && !(key === 'underlays' && rules.windows);
  const word =
    wordBeyond(rules, said('rules')) ??
    ['antiknight', 'antiking', 'nonconsecutive'].find((key) => said(key).includes('true')) ??
    Object.keys(document).find((key) => holdsAnything(document[key]) && isInk(key));
  if (word) return unsupportedRule(word, line);

  const puzzle = readSquare(
    rows.flat().map((cell) => valueText(isJsonObject(cell) ? cell.value : cell)),
    line,
  );
  const name = cleanName(said('title'));
  return withRules(name && puzzle.kind === 'puzzle' ? { ...puzzle, name } : puzzle, rules);
}
