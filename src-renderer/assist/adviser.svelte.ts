import type { HintAction } from '../../src-shared/editing/hint.ts';
import { wrongCells, type BoardState } from '../../src-shared/puzzle/board-state.ts';
import { packBoard, type BoardText } from '../../src-shared/puzzle/board-text.ts';
import type { Mask } from '../../src-shared/puzzle/candidates.ts';
import type { Cell } from '../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../src-shared/puzzle/grid.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../src-shared/puzzle/marks.ts';

export type AdviceKind = 'hint' | 'check';

/** The board that advice is about: a game, or the draft on the Solve screen. */
export interface AdviceSubject {
  readonly layout: Layout;
  readonly board: BoardState;
  /** Open advice closes when this changes, as it must with any digit. It never comes back down. */
  readonly revision: number;
  act(hint: HintAction): unknown;
}

export interface AdviserOptions {
  /** Puts the help on record and gives the solution, or nothing if there is no advice to give. */
  readonly prepare: (kind: AdviceKind) => Promise<GridString | undefined>;
  /** The notes that a hint may find fault with. By default, all of them. */
  readonly claimedNotes?: (solution: GridString) => readonly Mask[];
}

/** The hint or check that is open, and what is drawn on the board for it. */
export class Adviser {
  /** How often the same question has been asked again: each time, the answer says more. */
  stage = $state(0);
  marks = $state.raw<Marks>();
  /** A hint's candidates, which stand in for the notes while it is open. */
  candidates = $state.raw<readonly Mask[]>();
  readonly subject: AdviceSubject;
  readonly #options: AdviserOptions;
  #asked = $state.raw<{ kind: AdviceKind; solution: GridString; revision: number }>();

  constructor(subject: AdviceSubject, options: AdviserOptions) {
    this.subject = subject;
    this.#options = options;
  }

  get open(): AdviceKind | undefined {
    return this.#asked?.revision === this.subject.revision ? this.#asked.kind : undefined;
  }

  get wrongCells(): Cell[] {
    return this.#asked ? wrongCells(this.subject.board, this.#asked.solution) : [];
  }

  /** The board as a hint should see it. */
  get question(): BoardText {
    const text = packBoard(this.subject.layout, this.subject.board);
    const notes = this.#asked && this.#options.claimedNotes?.(this.#asked.solution);
    return notes ? { ...text, notes } : text;
  }

  /** Opens it, or goes on a stage. */
  async ask(kind: AdviceKind): Promise<void> {
    const solution = await this.#options.prepare(kind);
    if (!solution) return;
    this.stage = this.open === kind ? this.stage + 1 : 0;
    this.#asked = { kind, solution, revision: this.subject.revision };
  }

  close(): void {
    this.#asked = undefined;
  }
}
