import { Parser } from 'htmlparser2';
import { ALL_DIGITS } from '../classic/cells.ts';
import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';
import type { Sink } from './bytes.ts';
import { LIMITS, MEGABYTE } from './limits.ts';
import { cleanName } from './names.ts';
import { withProgress } from './position.ts';
import { gridOfCells, quoted, wrongLength, wrongSymbol } from './problems.ts';
import { problem, type Reading, type PackedPuzzles } from './reading.ts';
import { firstStrayCell, maskIn } from './symbols.ts';

function readDigits(data: string, line: number): Reading {
  const cells = [...data.replace(/\s/g, '')];
  if (cells.length !== 81) return wrongLength(line, cells.length, cells);
  const givens = gridOfCells(cells);
  const stray = firstStrayCell(cells);
  return stray < 0
    ? { kind: 'puzzle', line, givens }
    : wrongSymbol(line, cells[stray], stray, givens);
}

/** `version: N`, then `value|note|editable|` for each cell. */
function readSavedGame(data: string, line: number): Reading {
  const [head, version = '1'] = /^\s*version: ?(\d+)\s*/.exec(data) ?? [''];
  const fields = data.slice(head.length).trim().replace(/\|$/, '').split('|');
  if (fields.length !== 3 * 81) {
    const count = Math.floor(fields.length / 3);
    return problem(message('reader.savedGameLength', { line, count }), line);
  }
  const [values, notes, editable] = [0, 1, 2].map((part) =>
    fields.filter((_, at) => at % 3 === part),
  );
  const masks = notes.map((note) =>
    version === '1' || note === '-' ? maskIn(note) : Number(note),
  );
  const isSound =
    values.every((value) => /^\d$/.test(value)) &&
    editable.every((flag) => /^[01]$/.test(flag)) &&
    masks.every((mask) => mask === (mask & ALL_DIGITS));
  if (!isSound) return problem(message('reader.savedGameDamaged', { line }), line);
  const digits = gridOfCells(values);
  const givens = digits.map((digit, cell) => (editable[cell] === '0' ? digit : 0));
  return { kind: 'puzzle', line, ...withProgress(givens, digits, Uint16Array.from(masks)) };
}

/** The parser knows only XML's own five entities, so nothing is ever expanded or fetched. */
export class OpenSudokuSink implements Sink {
  private readonly output: (Reading | PackedPuzzles)[];
  private readonly decoder = new TextDecoder();
  private readonly parser: Parser;
  private line = 1;
  private tagLine = 1;
  private depth = 0;
  private sinceTag = 0;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.output = output;
    this.parser = new Parser(
      {
        onprocessinginstruction: (_, declaration) => {
          if (!/!ENTITY/i.test(declaration)) return;
          throw new Failure('invalid', message('reader.xmlEntities'));
        },
        onopentagname: () => (this.tagLine = this.line),
        onopentag: (name, attributes) => this.open(name.toLowerCase(), attributes),
        onclosetag: () => this.depth--,
      },
      { xmlMode: true },
    );
  }

  push(bytes: Uint8Array): void {
    // Line by line, since the parser does not count them.
    for (const piece of this.decoder.decode(bytes, { stream: true }).split(/(?<=\n)/)) {
      this.sinceTag += piece.length;
      this.parser.write(piece);
      if (piece.endsWith('\n')) this.line++;
      if (this.sinceTag > LIMITS.lineBytes) {
        const megabytes = LIMITS.lineBytes / MEGABYTE;
        throw new Failure('invalid', message('reader.xmlElementTooLong', { megabytes }));
      }
    }
  }

  end(): void {
    if (this.depth > 0) throw new Failure('invalid', message('reader.xmlCutShort'));
  }

  private open(tag: string, { data, note }: Record<string, string | undefined>): void {
    this.sinceTag = 0;
    if (this.depth === 0 && tag !== 'opensudoku') {
      throw new Failure('invalid', message('reader.xmlOtherRoot', { tag: quoted(tag) }));
    }
    if (++this.depth > LIMITS.depth) {
      throw new Failure('invalid', message('reader.xmlTooDeep', { depth: LIMITS.depth }));
    }
    if (tag !== 'game') return;
    const read = data?.includes('|') ? readSavedGame : readDigits;
    const reading = read(data ?? '', this.tagLine);
    const name = cleanName(note);
    this.output.push(name && reading.kind === 'puzzle' ? { ...reading, name } : reading);
  }
}
