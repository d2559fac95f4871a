import { isSudokuSize, type Rules } from '../../puzzle/rules.ts';
import { message } from '../../text/message.ts';
import { holdsAnything, isJsonObject, listOf, valueText, type JsonObject } from '../json-values.ts';
import { quoted } from '../problems.ts';
import { problem, type Problem } from '../reading.ts';
import { cagesIn } from './cages.ts';
import { isRegionMap } from './region-map.ts';
import {
  unsupportedRule,
  unsupportedWordIn,
  NAMES_JIGSAW,
  NAMES_KILLER,
  NAMES_WINDOKU,
  NAMES_X,
  regionsOf,
  wordBeyond,
} from './stated-rules.ts';

/** What an object says of its puzzles' rules. Where it gives no size, their length does. */
export type Stated = Partial<Rules>;

const RECORD_KEY = /^(size|regions|diagonals|windows|cages)$/;
const CAGES_KEY = /^(killer_?)?cages$/i;
export const MAP_KEY = /^(regions?|region_?map|jigmap|jigsaw|boxes|groups|areas|shapes?)$/i;
/** Under these, a square of symbols is a map even if it is a faulty one. */
const SURE_MAP_KEY = /^(region|jig)/i;
/** A player's choice of how things look. */
const LOOK_KEY = /^(show|hide|highlight|display|colou?r)/i;
const NAMING_KEY =
  /^(variante?s?(_?(name|type))?|variation|constraints?|rule|tags|(sudoku|puzzle|game)?_?(type|kind|mode|style|category|variant))$/i;
/** An object under such a key describes the puzzles beside it. */
const DESCRIBING_KEY =
  /^(meta(data)?|info|options|settings|config|properties|constraints|variants?)$/i;
const RULE_KEY =
  /cage|zone|region|thermo|arrow|constraint|knight|anti_?king|sandwich|kropki|killer|consecutive|whisper|renban|samurai|even_?odd|odd_?even|parity|palindrom|disjoint/i;
const CLASSIC_NAME =
  /^((classic|standard|normal|regular|vanilla|plain|default|none|sudoku|\d+ ?[x×] ?\d+)[ _-]*)*$/i;

/** A string of symbols, a list of labels, or rows of either. */
function regionsIn(value: unknown): { size: number; regions?: string } | undefined {
  const labels = [value]
    .flat(2)
    .flatMap((part) =>
      typeof part === 'string' && !/^\d\d$/.test(part)
        ? [...part.replace(/\s/g, '')]
        : [valueText(part)],
    );
  const size = Math.sqrt(labels.length);
  return isSudokuSize(size) && new Set(labels).size <= size + 1
    ? { size, regions: regionsOf(labels) }
    : undefined;
}

/** The size that an object's cages are named in, where its rules do not say. */
function sizeOf({ size, puzzle, grid, board }: JsonObject): number {
  const cells = puzzle ?? grid ?? board;
  const side = Math.sqrt(typeof cells === 'string' ? cells.length : listOf(cells).flat().length);
  return typeof size === 'number' ? size : side >= 4 && Number.isInteger(side) ? side : 9;
}

/** The `rules` of one of Nonet's records. */
function recordRules(rules: JsonObject, usualSize: number, line: number): Stated | Problem {
  const other = Object.keys(rules).find(
    (key) => !RECORD_KEY.test(key) && holdsAnything(rules[key]),
  );
  if (other) return unsupportedRule(other, line);
  const types = { size: 'number', regions: 'string', diagonals: 'boolean', windows: 'boolean' };
  const wrong = Object.entries(types).find(
    ([key, type]) => (rules[key] ?? undefined) !== undefined && typeof rules[key] !== type,
  );
  if (wrong) return problem(message('variant.badField', { field: quoted(wrong[0]), line }), line);
  const { size, regions, diagonals, windows } = rules as Stated;
  const houses = { size: size ?? undefined, regions: regions?.toUpperCase(), diagonals, windows };
  if (!holdsAnything(rules.cages)) return houses;
  const cages = cagesIn(rules.cages, size ?? usualSize, line);
  return Array.isArray(cages) ? { ...houses, cages } : cages;
}

const nameOf = (value: unknown): string =>
  valueText(isJsonObject(value) ? (value.type ?? value.name ?? value) : value);

/** In an object of constraints, whatever is switched on is a rule. */
const isUnknownRule = (key: string, value: unknown): boolean =>
  (value === true || typeof value === 'object') &&
  holdsAnything(value) &&
  ![
    NAMES_X,
    NAMES_WINDOKU,
    NAMES_JIGSAW,
    NAMES_KILLER,
    MAP_KEY,
    /^(rows|col(umn)?s|boxes|classic)$/i,
  ].some((known) => known.test(key));

/** The rules that an object's fields state or name, on top of those of the objects around it. */
export function rulesStatedIn(
  record: JsonObject,
  outer: Stated | undefined,
  line: number,
): Stated | Problem | undefined {
  const own = isJsonObject(record.rules)
    ? recordRules(record.rules, outer?.size ?? sizeOf(record), line)
    : undefined;
  if (own && 'message' in own) return own;
  let stated = own ? { ...outer, ...own } : outer;
  let needsMap = false;
  let needsCages = false;
  const add = (more: Stated): void => void (stated = { ...stated, ...more });
  for (const [key, value] of Object.entries(record)) {
    if (key === 'puzzle' || !holdsAnything(value) || LOOK_KEY.test(key)) continue;
    const map = MAP_KEY.test(key) && regionsIn(value);
    const isOn = value === true || value === 1 || /^(true|yes)$/i.test(valueText(value));
    const isDescription =
      isJsonObject(value) &&
      (DESCRIBING_KEY.test(key) ? !('puzzle' in value) : 'puzzle' in record && 'cages' in value);
    if (map && (SURE_MAP_KEY.test(key) || isRegionMap(map.regions ?? ''))) add(map);
    else if (isDescription) {
      const isRules = /^(vari|constr)/i.test(key);
      const { name, ...fields } = value;
      const unknown = isRules && Object.keys(fields).find((one) => isUnknownRule(one, fields[one]));
      if (unknown) return unsupportedRule(unknown, line);
      const described = {
        size: sizeOf(record),
        ...fields,
        ...(isRules && name !== undefined && { variant: name }),
      };
      const inner = rulesStatedIn(described, stated, line);
      if (inner && 'message' in inner) return inner;
      stated = inner;
    } else if (CAGES_KEY.test(key) && typeof value === 'object') {
      const size = stated?.size ?? sizeOf(record);
      const cages = cagesIn(value, size, line);
      if (!Array.isArray(cages)) return cages;
      add({ size, cages });
    } else if (isOn && /^(is_?)?killer$/i.test(key)) needsCages = true;
    else if (
      isOn &&
      NAMES_X.test(key.replace(/^is/, '')) &&
      (key.length > 1 || value === true) &&
      !/anti|main|[+-]$/i.test(key)
    )
      add({ diagonals: true });
    else if (isOn && NAMES_WINDOKU.test(key)) add({ windows: true });
    else if (isOn && NAMES_JIGSAW.test(key)) needsMap = true;
    else if (NAMING_KEY.test(key) || (/^rules(et)?$/.test(key) && Array.isArray(value))) {
      for (const name of typeof value === 'string' ? [value] : listOf(value).map(nameOf)) {
        const [diagonals, windows, jigsaw, killer] = [
          NAMES_X,
          NAMES_WINDOKU,
          NAMES_JIGSAW,
          NAMES_KILLER,
        ].map((words) => !CLASSIC_NAME.test(name) && words.test(name));
        const isUnknown =
          /^(vari|constr)/i.test(key) &&
          !CLASSIC_NAME.test(name) &&
          !diagonals &&
          !windows &&
          !jigsaw &&
          !killer;
        if (unsupportedWordIn(name) ?? isUnknown) return unsupportedRule(name, line);
        if (diagonals) add({ diagonals });
        if (windows) add({ windows });
        needsMap ||= jigsaw;
        needsCages ||= killer;
      }
    } else if (RULE_KEY.test(key) || /diagonal/i.test(key)) {
      const isText = typeof value === 'string' && value.length < 16;
      if ((isOn && !/region|zone|cage/i.test(key)) || (!isText && typeof value !== 'number'))
        return unsupportedRule(key, line);
    }
  }
  const prose = [record.rules, record.ruleset].filter((text) => typeof text === 'string').join(' ');
  const word =
    prose && wordBeyond(stated ?? {}, NAMES_X.test(prose) ? `${prose} diagonals` : prose);
  if (word) return unsupportedRule(word, line);
  // An empty list is filled by an object further in, or else the puzzle is refused there.
  if (needsCages && !stated?.cages) add({ cages: [] });
  needsMap ||= NAMES_JIGSAW.test(prose);
  return needsMap && !(stated && 'regions' in stated)
    ? problem(message('variant.noMap', { line }), line)
    : stated;
}
