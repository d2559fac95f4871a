import type { CombinationStrike } from '../../src-shared/editing/actions.ts';
import {
  missingCombination,
  type MissingCombination,
} from '../../src-shared/editing/combinations.ts';
import type { HintAction } from '../../src-shared/editing/hint.ts';
import { withSumsApplied } from '../../src-shared/editing/notes.ts';
import { wrongCells, type BoardState } from '../../src-shared/puzzle/board-state.ts';
import { packBoard, type BoardText } from '../../src-shared/puzzle/board-text.ts';
import type { Mask } from '../../src-shared/puzzle/candidates.ts';
import type { Cell } from '../../src-shared/puzzle/cells.ts';
import {
  claimedNotes,
  stillClaimed,
  withStrikesOfFile,
} from '../../src-shared/puzzle/claimed-notes.ts';
import type { GridString } from '../../src-shared/puzzle/grid.ts';
import type { Hint } from '../../src-shared/puzzle/hint.ts';
import type { Layout } from '../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../src-shared/puzzle/marks.ts';
import type { CellView } from '../board/cell-view.ts';
import type { TurnedPage } from './pages.ts';

export type AdviceKind = 'hint' | 'check';

/** The board that advice is about: a game, or the draft on the Solve screen. */
export interface AdviceSubject {
  readonly layout: Layout;
  readonly board: BoardState;
  /** Open advice closes when this changes, as it must with any digit. It never comes back down. */
  readonly revision: number;
  act(action: HintAction | CombinationStrike): unknown;
}

export interface AdviserOptions {
  /** Puts the help on record and gives the solution, or nothing if there is no advice to give. */
  readonly prepare: (kind: AdviceKind) => Promise<GridString | undefined>;
  /**
   * Where the notes on show come from: by default, a file. With `auto`, those that the player wrote
   * are out of sight, so a hint finds no fault with them.
   */
  readonly notes?: () => 'player' | 'auto' | 'file';
}

/** Open advice, as it is kept while another screen is shown. */
export interface OpenAdvice extends Pick<Adviser, 'stage' | 'found' | 'turned'> {
  readonly kind: AdviceKind;
  readonly solution: GridString;
  /** The notes that claimed to hold their cell's answer when it was opened. */
  readonly claimed: readonly Mask[];
}

interface Drawing {
  readonly marks?: Marks;
  /** A hint's candidates, which stand in for the notes while it is open. */
  readonly candidates?: readonly Mask[];
}

/** The hint or check that is open, and what is drawn on the board for it. */
export class Adviser {
  /** How often the same question has been asked again: each time, the answer says more. */
  stage = $state(0);
  /** The latest hint, and the question, as JSON, that it answers. */
  found = $state.raw<{ readonly question: string; readonly hint: Hint }>();
  turned = $state.raw<TurnedPage>();
  /** Set while a hint's card is on show. */
  turnPage: ((by: number) => void) | undefined;
  readonly subject: AdviceSubject;
  readonly #options: AdviserOptions;
  #asked = $state.raw<Pick<OpenAdvice, 'kind' | 'solution' | 'claimed'> & { revision: number }>();
  #drawn = $state.raw<Drawing & { readonly kind: AdviceKind }>();

  constructor(subject: AdviceSubject, options: AdviserOptions) {
    this.subject = subject;
    this.#options = options;
  }

  get open(): AdviceKind | undefined {
    return this.#asked?.revision === this.subject.revision ? this.#asked.kind : undefined;
  }

  get marks(): Marks | undefined {
    return this.#drawing?.marks;
  }

  /** It goes the moment its advice closes. Its card goes in mid-redraw, too late to change the board. */
  get #drawing(): Drawing | undefined {
    return this.#drawn?.kind === this.open ? this.#drawn : undefined;
  }

  /** Returns the way to rub it out. */
  draw(kind: AdviceKind, drawing: Drawing): () => void {
    this.#drawn = { ...drawing, kind };
    return () => (this.#drawn = undefined);
  }

  get wrongCells(): Cell[] {
    return this.#asked ? wrongCells(this.subject.board, this.#asked.solution) : [];
  }

  get missingCombination(): MissingCombination | undefined {
    const { layout, board } = this.subject;
    return this.#asked && missingCombination(layout, board, this.#asked.solution);
  }

  /** Whether the hint may name cells as r4c7, so that the board should number its lines. */
  get namesCells(): boolean {
    const hint = this.open === 'hint' ? this.found?.hint : undefined;
    if (hint?.kind !== 'step') return false;
    const { evidence } = hint.step;
    if (evidence.kind === 'last-place') return evidence.ruledOut.length > 0;
    return evidence.kind !== 'last-digit';
  }

  /** The board as a hint should see it. */
  get question(): BoardText {
    const { layout, board } = this.subject;
    const source = this.#options.notes?.() ?? 'file';
    const asShown = source === 'auto' ? withSumsApplied(layout, board) : board;
    const text = packBoard(layout, source === 'file' ? withStrikesOfFile(layout, board) : asShown);
    const asked = source === 'auto' ? undefined : this.#asked;
    return { ...text, notes: asked && stillClaimed(layout, board, asked.solution, asked.claimed) };
  }

  /**
   * The cells as the advice shows them: with a hint's candidates, and without the clash mark on a
   * digit whose rival has been named as the wrong one.
   */
  shownOn(cells: readonly CellView[]): readonly CellView[] {
    const { candidates, marks } = this.#drawing ?? {};
    const named = marks?.cells?.flatMap(({ cell, tone }) => (tone === 'remove' ? cell : [])) ?? [];
    if (!candidates && named.length === 0) return cells;
    const wrong = this.wrongCells;
    const isCleared = (cell: Cell): boolean =>
      !wrong.includes(cell) &&
      named.some(
        (other) =>
          cells[other].digit === cells[cell].digit && this.subject.layout.sees(cell, other),
      );
    return cells.map((view, cell) => ({
      ...view,
      candidates: candidates?.[cell] ?? view.candidates,
      repeated: view.repeated && !isCleared(cell),
    }));
  }

  get openAdvice(): OpenAdvice | undefined {
    if (!this.#asked || !this.open) return undefined;
    return { ...this.#asked, stage: this.stage, found: this.found, turned: this.turned };
  }

  /** For advice whose help is on record already. */
  reopen({ kind, solution, claimed, stage, found, turned }: OpenAdvice): void {
    [this.stage, this.found, this.turned] = [stage, found, turned];
    this.#asked = { kind, solution, claimed, revision: this.subject.revision };
  }

  /** Opens it, or goes on a stage. */
  async ask(kind: AdviceKind): Promise<void> {
    const solution = await this.#options.prepare(kind);
    if (!solution) return;
    this.turned = undefined;
    if (this.open === kind) return void this.stage++;
    const { layout, board, revision } = this.subject;
    this.stage = 0;
    this.#asked = { kind, solution, claimed: claimedNotes(layout, board, solution), revision };
  }

  close(): void {
    this.#asked = undefined;
  }
}
