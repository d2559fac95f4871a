import { isJsonObject, listOf } from './json-values.ts';

/** `JSON.parse` keeps no places, so they are kept beside the lists that it made. */
const ITEM_LINES = new WeakMap<readonly unknown[], number[]>();

export const lineOfItem = (list: readonly unknown[], index: number): number | undefined =>
  ITEM_LINES.get(list)?.[index];

function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at;
}

interface Open {
  readonly value: unknown;
  /** Of a list: the line on which each item starts. */
  readonly lines?: number[];
  /** Of an object: the last string, which is the key of a list or an object that follows. */
  key: string;
  awaitsItem: boolean;
}

/** Notes the line of each list's items, given valid JSON and the value that it was parsed to. */
export function noteItemLines(text: string, root: unknown, firstLine: number): void {
  const open: Open[] = [];
  let line = firstLine;
  for (let at = 0; at < text.length; at++) {
    const symbol = text[at];
    if (symbol === '\n' || (symbol === '\r' && text[at + 1] !== '\n')) line++;
    if (symbol <= ' ') continue;
    const parent = open.at(-1);
    if (parent?.awaitsItem) {
      parent.lines?.push(line);
      parent.awaitsItem = false;
    }
    if (symbol === '[' || symbol === '{') {
      const value = !parent ? root : childOf(parent);
      open.push({ value, lines: symbol === '[' ? [] : undefined, key: '', awaitsItem: true });
    } else if (symbol === ']' || symbol === '}') {
      const { value, lines } = open.pop() ?? {};
      const holdsMore = Array.isArray(value) && typeof value[0] !== 'number';
      if (lines && holdsMore) ITEM_LINES.set(value, lines);
    } else if (symbol === '"') {
      const end = endOfString(text, at);
      if (parent && !parent.lines) parent.key = text.slice(at + 1, end);
      at = end;
    } else if (symbol === ',' && parent) parent.awaitsItem = true;
  }
}

function childOf({ value, lines, key }: Open): unknown {
  if (lines) return listOf(value)[lines.length - 1];
  return isJsonObject(value) ? value[key] : undefined;
}
