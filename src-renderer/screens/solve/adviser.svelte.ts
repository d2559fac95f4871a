import { CELLS } from '../../../src-shared/classic/cells.ts';
import type { Faulty } from '../../../src-shared/ipc/solve.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import { call } from '../../services/api.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { digitAt, digitsIn, withRevealed } from './editing.ts';
import type { Editor } from './editor.svelte.ts';

export type Advice =
  | { readonly kind: 'fault'; readonly fault: Faulty }
  | { readonly kind: 'proper' }
  | { readonly kind: 'attempt'; readonly wrong: readonly Cell[]; readonly empty: number }
  | { readonly kind: 'solved'; readonly solution: GridString; readonly ms: number }
  | { readonly kind: 'one-of-several'; readonly solution: GridString; readonly fault: Faulty }
  | { readonly kind: 'hint' }
  | { readonly kind: 'unread'; readonly title: string; readonly messages: readonly string[] };

/** Answers questions about the draft. Advice lapses as soon as the board that it was about changes. */
export class Adviser {
  /** How often the same question has been asked again: Check and Hint say more each time. */
  stage = $state(0);
  readonly #editor: Editor;
  #given = $state.raw<{ advice: Advice; revision: number }>();

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  get advice(): Advice | undefined {
    return this.#given?.revision === this.#editor.revision ? this.#given.advice : undefined;
  }

  get shownSolution(): GridString | undefined {
    return this.advice && 'solution' in this.advice ? this.advice.solution : undefined;
  }

  give(advice: Advice): void {
    this.#given = { advice, revision: this.#editor.revision };
    this.stage = 0;
  }

  dismiss(): void {
    this.#given = undefined;
  }

  /** The one solution. Without one, it says what is wrong with the clues instead. */
  async requireProper(): Promise<{ solution: GridString; ms: number } | undefined> {
    const asked = this.#editor.revision;
    const examination = await call('solve.examine', this.#editor.draft.givens);
    if (asked !== this.#editor.revision) return undefined;
    if (examination.status === 'unique') return examination;
    this.give({ kind: 'fault', fault: examination });
    return undefined;
  }

  async judgeClues(): Promise<void> {
    if (await this.requireProper()) this.give({ kind: 'proper' });
  }

  async check(): Promise<void> {
    if (this.advice?.kind === 'attempt') return void this.stage++;
    const { solution } = (await this.requireProper()) ?? {};
    if (!solution) return;
    const { draft } = this.#editor;
    if (!/\d/.test(draft.answers)) return this.give({ kind: 'proper' });
    const digits = digitsIn(draft);
    const filled = CELLS.filter((cell) => digits[cell] !== '.');
    const wrong = filled.filter((cell) => digits[cell] !== solution[cell]);
    this.#editor.markSpoiled();
    this.give({ kind: 'attempt', wrong, empty: 81 - filled.length });
  }

  async solve(): Promise<void> {
    const proper = await this.requireProper();
    if (!proper) return;
    this.#editor.markSpoiled();
    this.give({ kind: 'solved', solution: proper.solution, ms: proper.ms });
  }

  async hint(): Promise<void> {
    if (this.advice?.kind === 'hint') return void this.stage++;
    if (!(await this.requireProper())) return;
    this.#editor.markSpoiled();
    this.give({ kind: 'hint' });
  }

  async reveal(cell: Cell): Promise<void> {
    if (digitAt(this.#editor.draft.givens, cell)) {
      return toast('That cell is a clue. Pick the cell that you would like revealed.');
    }
    const { solution } = (await this.requireProper()) ?? {};
    if (!solution) return;
    this.#editor.markSpoiled();
    const revealed = { cell, digit: digitAt(solution, cell) };
    this.#editor.change({ draft: withRevealed(this.#editor.draft, revealed) });
  }
}
