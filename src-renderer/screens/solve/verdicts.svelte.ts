import type { Faulty } from '../../../src-shared/ipc/solve.ts';
import { hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
import { Adviser, type AdviceKind } from '../../assist/adviser.svelte.ts';
import { call } from '../../services/api.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import type { Editor } from './editor.svelte.ts';

type Verdict =
  | { readonly kind: 'fault'; readonly fault: Faulty }
  | { readonly kind: 'proper' }
  | { readonly kind: 'solved'; readonly solution: GridString; readonly ms: number }
  | { readonly kind: 'one-of-several'; readonly solution: GridString; readonly fault: Faulty }
  | { readonly kind: 'unread'; readonly title: string; readonly messages: readonly string[] };

/**
 * What Solve says about the clues. A verdict lapses as soon as the board changes, and is never
 * shown together with a hint or a check.
 */
export class Verdicts {
  readonly adviser: Adviser;
  readonly #editor: Editor;
  #shown = $state.raw<{ verdict: Verdict; revision: number }>();
  /** The solution for the hint or check that is open. */
  #solution: GridString | undefined;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.adviser = new Adviser(editor, { prepare: (kind) => this.#prepareAdvice(kind) });
  }

  get current(): Verdict | undefined {
    return this.#shown?.revision === this.#editor.revision ? this.#shown.verdict : undefined;
  }

  get shownSolution(): GridString | undefined {
    return this.current && 'solution' in this.current ? this.current.solution : undefined;
  }

  show(verdict: Verdict): void {
    this.adviser.close();
    this.#shown = { verdict, revision: this.#editor.revision };
  }

  dismiss(): void {
    this.adviser.close();
    this.#shown = undefined;
  }

  /** The one solution. Without one, it says what is wrong with the clues instead. */
  async requireProper(): Promise<{ solution: GridString; ms: number } | undefined> {
    const asked = this.#editor.revision;
    const examination = await call('solve.examine', this.#editor.text);
    if (asked !== this.#editor.revision) return undefined;
    if (examination.status === 'unique') return examination;
    this.show({ kind: 'fault', fault: examination });
    return undefined;
  }

  async judgeClues(): Promise<void> {
    if (await this.requireProper()) this.show({ kind: 'proper' });
  }

  /** Checks the answers, or the clues alone where there are none. */
  check(): Promise<void> {
    return hasAnswers(this.#editor.board) ? this.adviser.ask('check') : this.judgeClues();
  }

  async solve(): Promise<void> {
    const proper = await this.requireProper();
    if (!proper) return;
    this.#editor.markSolutionSeen();
    this.show({ kind: 'solved', solution: proper.solution, ms: proper.ms });
  }

  async reveal(cell: Cell): Promise<void> {
    if (this.#editor.board[cell].given) {
      return toast('That cell is a clue. Pick the cell that you would like revealed.');
    }
    const proper = await this.requireProper();
    if (!proper) return;
    this.#editor.markSolutionSeen();
    this.#editor.act({ type: 'reveal', cell, digit: digitAt(proper.solution, cell) });
  }

  async #prepareAdvice(kind: AdviceKind): Promise<GridString | undefined> {
    if (this.adviser.open === kind) return this.#solution;
    const proper = await this.requireProper();
    if (!proper) return undefined;
    this.#editor.markSolutionSeen();
    this.#shown = undefined;
    return (this.#solution = proper.solution);
  }
}
