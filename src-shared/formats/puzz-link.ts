import { message } from '../text/message.ts';
import { damagedLink, quoted } from './problems.ts';
import { problem, type Reading } from './reading.ts';
import { readOtherSize } from './variants/sizes.ts';

/** The kind of puzzle, the grid's width and height, and its cells. */
const LINK = /\?([a-z][\w-]*)\/(?:v:\w*\/)?(\d\d?)\/(\d\d?)(?:\/([\w.-]*))?/;
const SITE = /puzz\.link|pzv\.jp|pzprxs|pzplus/;

/** A clue is in hex, after a `-` if it has two digits. `g` to `z` are 1 to 20 blanks. */
const cellsOf = (code: string): string[] =>
  (code.match(/-[\da-f]{2}|./g) ?? []).flatMap((token) =>
    /^[g-z]$/.test(token)
      ? Array<string>(parseInt(token, 36) - 15).fill('.')
      : [String(parseInt(token.replace('-', ''), 16))],
  );

/** A link of puzz.link, or of another copy of its player. */
export function readPuzzLink(word: string, line: number): Reading | undefined {
  const [, name, width, height, code = ''] = LINK.exec(word) ?? [];
  if (!name) return undefined;
  const kind = name.replace(/_(edit|play)$/, '');
  if (kind !== 'sudoku') {
    const other = message('variant.otherPuzzle', { kind: quoted(kind), line });
    return SITE.test(word) ? problem(other, line) : undefined;
  }
  const cells = cellsOf(code.slice(0, 1000).replace(/\.$/, ''));
  const isWhole = width === height && cells.length === Number(width) ** 2 && !cells.includes('NaN');
  return isWhole ? readOtherSize(cells, line) : damagedLink(line);
}
