import type { ProperGrade } from '../../../src-shared/ipc/solve.ts';
import { answerIn, hasAnswers } from '../../../src-shared/puzzle/board-state.ts';
import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import type { Fix } from '../../../src-shared/puzzle/fix.ts';
import { digitAt, type GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Marks } from '../../../src-shared/puzzle/marks.ts';
import { t } from '../../../src-shared/text/index.ts';
import { Adviser } from '../../assist/adviser.svelte.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { areDrawn } from './draft-rules.ts';
import { isDrawingLayer, isEmpty, withRules } from './draft.ts';
import { withoutOpenCage } from './drawing/cages.ts';
import type { Editor } from './editor.svelte.ts';

type ShownResult =
  /** `fixes`: the clues' own fault, where the standing would rather speak of the answers. */
  | { readonly kind: 'no-clues' | 'no-answers' | 'fixes' }
  | { readonly kind: 'fixed' | 'retype'; readonly cells: readonly Cell[] }
  | { readonly kind: 'solved'; readonly solution: GridString; readonly ms: number }
  | {
      readonly kind: 'one-of-several';
      readonly solution: GridString;
      readonly undecided: readonly Cell[];
    }
  | {
      readonly kind: 'revealed';
      readonly cell: Cell;
      readonly digit: Digit;
      readonly answer: Digit;
    }
  | { readonly kind: 'unread'; readonly title: string; readonly messages: readonly string[] };

/**
 * What Solve says in answer to a button. It lapses as soon as the board changes, and is never
 * shown together with a hint or a check.
 */
export class Verdicts {
  readonly adviser: Adviser;
  /** What the card on show draws on the board. */
  marks = $state.raw<Marks>();
  readonly #editor: Editor;
  #shown = $state.raw<{ verdict: ShownResult; revision: number }>();
  /** The key of the paper whose mistakes are circled. */
  #circled = $state<string>();

  constructor(editor: Editor) {
    this.#editor = editor;
    this.adviser = new Adviser(editor, { prepare: () => this.#prepareAdvice() });
  }

  get current(): ShownResult | undefined {
    return this.#shown?.revision === this.#editor.revision ? this.#shown.verdict : undefined;
  }

  get shownSolution(): GridString | undefined {
    return this.current && 'solution' in this.current ? this.current.solution : undefined;
  }

  get circled(): boolean {
    return this.#circled === this.#editor.draft.paper.key;
  }

  set circled(circled: boolean) {
    this.#circled = circled ? this.#editor.draft.paper.key : undefined;
  }

  show(verdict: ShownResult): void {
    this.adviser.close();
    this.#shown = { verdict, revision: this.#editor.revision };
  }

  dismiss(): void {
    this.adviser.close();
    this.#shown = undefined;
  }

  /** The one solution. Without one, the standing says what is wrong with the clues. */
  async requireProper(): Promise<ProperGrade | undefined> {
    const editor = this.#editor;
    editor.draft = withoutOpenCage(editor.draft);
    const asked = editor.revision;
    await editor.finishEntering();
    if (asked !== editor.revision) return undefined;
    if (editor.proper) return editor.proper;
    if (isEmpty(editor.draft) && areDrawn(editor.draft.rules)) this.show({ kind: 'no-clues' });
    else if (this.current?.kind !== 'fixes') this.dismiss();
    return undefined;
  }

  /** Typed answers are checked by stages. A photo's mistakes are counted already, and get circled. */
  async check(leastStage = 0): Promise<void> {
    if (!(await this.requireProper())) return;
    const { draft, standing } = this.#editor;
    if (standing?.kind !== 'proper') this.dismiss();
    else if (!hasAnswers(draft.board)) this.show({ kind: 'no-answers' });
    else if (!draft.photo) {
      await this.adviser.ask('check');
      this.adviser.stage = Math.max(this.adviser.stage, leastStage);
    } else {
      this.dismiss();
      this.circled = true;
    }
  }

  async solve(): Promise<void> {
    const proper = await this.requireProper();
    if (!proper) return;
    if (this.#editor.standing?.kind === 'complete') return this.dismiss();
    this.#editor.markSolutionSeen();
    this.show({ kind: 'solved', solution: proper.solution, ms: proper.ms });
  }

  async reveal(cell: Cell): Promise<void> {
    const editor = this.#editor;
    if (editor.board[cell].given) return toast(t('solve.revealClue'));
    const proper = await this.requireProper();
    if (!proper) return;
    const [digit, answer] = [digitAt(proper.solution, cell), answerIn(editor.board[cell])];
    this.#leaveDrawing();
    editor.markSolutionSeen();
    if (digit !== answer) editor.act({ type: 'reveal', cell, digit });
    this.show({ kind: 'revealed', cell, digit, answer });
  }

  /** Another fix might have given a proper puzzle too, so it asks for a look at the paper. */
  fix(fix: Fix): void {
    const { puzzle, compare, retype } = fix;
    const editor = this.#editor;
    const clues = editor.layout.cells.map((cell) => ({ cell, digit: digitAt(puzzle, cell) }));
    if ('rules' in fix) editor.draft = withRules(editor.draft, fix.rules);
    else editor.act({ type: 'set-clues', clues });
    if (retype.length === 0) return this.show({ kind: 'fixed', cells: compare });
    const caret = { cell: retype[0], typed: true };
    editor.draft = { ...editor.draft, layer: 'clues', caret, entered: false };
    this.show({ kind: 'retype', cells: retype });
  }

  /** After advice, a digit is an answer rather than a sum. */
  #leaveDrawing(): void {
    const { draft } = this.#editor;
    if (isDrawingLayer(draft.layer)) this.#editor.draft = { ...draft, layer: 'answers' };
  }

  async #prepareAdvice(): Promise<GridString | undefined> {
    const proper = await this.requireProper();
    if (!proper) return undefined;
    this.#leaveDrawing();
    if (!this.adviser.open) this.#editor.markSolutionSeen();
    this.#shown = undefined;
    return proper.solution;
  }
}
