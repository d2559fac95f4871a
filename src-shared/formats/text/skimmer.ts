import { isTiny } from './grid-line.ts';

/** How many lines are read at each end of a run. A puzzle written as a column has 81. */
const END_LINES = 100;

/** A digit, or a sign of a link or of JSON. */
const MAY_HOLD_PUZZLE = /[\p{Nd}/{=]/u;
/** A letter that no grid has for a symbol or a blank. */
const OF_WORDS = /[q-wyz]|\p{Lo}/iu;

/** Lines of one such kind make no puzzle, however many more of them follow. */
function kindOf(raw: string): 'cells' | 'words' | undefined {
  if (isTiny(raw)) return /[^\s#]/.test(raw) ? 'cells' : 'words';
  return !MAY_HOLD_PUZZLE.test(raw) && OF_WORDS.test(raw) ? 'words' : undefined;
}

/** Skips the middle of a long run of prose or of lone cells, so that some other file is soon read. */
export class Skimmer {
  private readonly passOn: (raw: string, line: number) => void;
  private held: (readonly [raw: string, line: number])[] = [];
  private kind: ReturnType<typeof kindOf>;
  private length = 0;

  constructor(passOn: Skimmer['passOn']) {
    this.passOn = passOn;
  }

  take(raw: string, line: number): void {
    const kind = kindOf(raw);
    if (kind !== this.kind) this.flush();
    this.kind = kind;
    if (!kind || ++this.length <= END_LINES) return this.passOn(raw, line);
    if (this.held.push([raw, line]) > 4 * END_LINES) this.held = this.held.slice(-END_LINES);
  }

  flush(): void {
    this.length = 0;
    if (this.held.length === 0) return;
    for (const [raw, line] of this.held.splice(0)) this.passOn(raw, line);
  }
}
