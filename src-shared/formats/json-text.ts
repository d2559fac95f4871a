import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';
import { readJson } from './json.ts';
import { noteItemLines } from './json-item-lines.ts';
import { LIMITS } from './limits.ts';
import { problem, type Reading } from './reading.ts';

const [QUOTE, BACKSLASH, OPEN_BRACE, CLOSE_BRACE, COMMA] = [...'"\\{},'].map((c) =>
  c.charCodeAt(0),
);
/** Setting this bit turns a square bracket into a brace. */
const TO_BRACE = 0x20;

/** Follows brackets, so that too much nesting is refused before anything parses it. */
export class Nesting {
  depth = 0;
  /** The outermost bracket has closed. */
  isClosed = false;
  private opened = 0;
  private inString = false;
  private isEscaped = false;

  take(code: number): void {
    if (this.isEscaped) this.isEscaped = false;
    else if (code === QUOTE) this.inString = !this.inString;
    else if (this.inString) this.isEscaped = code === BACKSLASH;
    else if ((code | TO_BRACE) === CLOSE_BRACE) this.isClosed = --this.depth === 0 || this.isClosed;
    else if ((code | TO_BRACE) === OPEN_BRACE) this.open();
  }

  /** Whether the last character parted two items of the outermost list or object. */
  isBetweenItems(code: number): boolean {
    return code === COMMA && this.depth === 1 && !this.inString;
  }

  private open(): void {
    if (++this.depth > LIMITS.depth) {
      throw new Failure('invalid', message('reader.jsonTooDeep', { depth: LIMITS.depth }));
    }
    if (++this.opened > LIMITS.jsonListsAndObjects) {
      const count = LIMITS.jsonListsAndObjects;
      throw new Failure('invalid', message('reader.jsonTooManyParts', { count }));
    }
  }
}

/** Nothing, if the text is not JSON: a list from Python or Java may still be read as text. */
export function readJsonText(text: string, line: number): Reading[] | undefined {
  const wrapped = /^\s*ipuz\s*\(/.exec(text);
  let value: unknown;
  try {
    value = JSON.parse(wrapped ? text.slice(wrapped[0].length, text.lastIndexOf(')')) : text);
  } catch (error) {
    const place = /\(line (\d+) column (\d+)\)/.exec(String(error));
    const fault = place
      ? message('reader.ipuzNotJsonAt', { line: place[1], column: place[2] })
      : message('reader.ipuzNotJson');
    const isIpuz = wrapped || text.includes('ipuz.org');
    return isIpuz ? [problem(fault, line)] : undefined;
  }
  if (!wrapped && /[\r\n]/.test(text.trimEnd())) noteItemLines(text, value, line);
  return readJson(value, line);
}

/** Read as text, JSON with one of these keys would lose its rules and pass for classic. */
export const STATES_RULES = /"(rules|regions|cages|variant)"\s*:/;

/** One line of JSON Lines, such as Nonet's own `--json` prints. A record may have text beside it. */
export function readJsonLine(text: string, line: number): Reading[] | undefined {
  const isRecord = STATES_RULES.test(text);
  const start = text.search(isRecord ? /(^\s*\[\s*)?\{\s*"/ : /^\s*\{\s*"/);
  if (start < 0) return undefined;
  const nesting = new Nesting();
  let end = start;
  while (end < text.length && !(isRecord && nesting.isClosed)) nesting.take(text.charCodeAt(end++));
  const readings = readJsonText(text.slice(start, end), line);
  const isWhole = readings && !STATES_RULES.test(text.slice(0, start) + text.slice(end));
  return isWhole || !isRecord
    ? readings
    : [problem(message('variant.damagedRecord', { line }), line)];
}
