import {
  blankCount,
  hasAnswers,
  wrongCells,
  type CellState,
} from '../../../src-shared/puzzle/board-state.ts';
import type { Cell } from '../../../src-shared/puzzle/cells.ts';
import type { PrintDoubt } from '../../../src-shared/scan/scan.ts';
import type { Message } from '../../../src-shared/text/message.ts';
import { isDrawingLayer, questionCount, withBoard, type Layer } from './draft.ts';
import type { Editor } from './editor.svelte.ts';
import { withCorrection } from './photo/corrections.ts';
import { cursorOf, withLayer } from './typing.ts';
import type { Verdicts } from './verdicts.svelte.ts';

/** Which button is the primary one. It is never one that gives a digit away. */
type NextStep = 'check' | 'hint' | 'new' | 'question' | 'card';

/** What the Solve screen shows of the draft, and what it suggests doing next. */
export class Panel {
  side = $state<'photo' | 'board'>('photo');
  /** The user has picked a cell of the photo, to see how it was read. */
  inspecting = $state(false);
  /** A press on a digit moves it between the clues and the answers. */
  marking = $state(false);
  #refused = $state.raw<{ refusal?: Message; revision: number; layer: Layer }>();
  readonly #editor: Editor;
  readonly #verdicts: Verdicts;

  constructor(editor: Editor, verdicts: Verdicts) {
    this.#editor = editor;
    this.#verdicts = verdicts;
  }

  /** Why a key did not draw what was meant. It stands until the drawing or the layer changes. */
  get refusal(): Message | undefined {
    const { refusal, revision, layer } = this.#refused ?? {};
    const isCurrent = revision === this.#editor.revision && layer === this.#editor.draft.layer;
    return isCurrent ? refusal : undefined;
  }

  set refusal(refusal: Message | undefined) {
    this.#refused = { refusal, revision: this.#editor.revision, layer: this.#editor.draft.layer };
  }

  /** Keys then correct the reading of a cell, rather than type a grid. */
  get onPhoto(): boolean {
    return this.#editor.draft.photo !== undefined && this.side === 'photo' && !this.marking;
  }

  /** Hints and solutions are drawn on the board, so the photo makes way for them. */
  get showsPhoto(): boolean {
    return this.onPhoto && !this.#verdicts.shownSolution && !this.#verdicts.adviser.open;
  }

  /** The cell of the photo that the panel asks or tells about. */
  get askedCell(): Cell | undefined {
    const { draft } = this.#editor;
    const cursor = cursorOf(draft);
    const isDoubtful = !draft.caret.typed && draft.doubts.some(({ cell }) => cell === cursor);
    if (isDoubtful || (this.inspecting && this.onPhoto)) return cursor;
    return draft.printDoubts.length > 0 ? undefined : draft.doubts.at(0)?.cell;
  }

  /** The wall, sum or extra house that the panel asks about. These come before the digits. */
  get askedPrint(): PrintDoubt | undefined {
    return this.askedCell === undefined ? this.#editor.draft.printDoubts.at(0) : undefined;
  }

  /** The cell that shows as selected. */
  get cursor(): Cell {
    return (this.showsPhoto ? this.askedCell : undefined) ?? cursorOf(this.#editor.draft);
  }

  /** Doubtful cells are not among them. */
  get mistakes(): Cell[] {
    const { board, proper } = this.#editor;
    return proper ? wrongCells(board, proper.solution) : [];
  }

  get #isFull(): boolean {
    const { board, draft, proper } = this.#editor;
    return proper !== undefined && blankCount(board) === 0 && questionCount(draft) === 0;
  }

  /** Every cell holds its right digit, whoever put it there. */
  get isFinished(): boolean {
    return this.#isFull && this.mistakes.length === 0;
  }

  /** The last answer has been typed, and the grid is not the solution. */
  get endedWrong(): boolean {
    return this.#isFull && this.#editor.draft.entered && this.mistakes.length > 0;
  }

  get nextStep(): NextStep {
    const { board, draft, standing } = this.#editor;
    const { adviser, circled, current } = this.#verdicts;
    if (this.marking || current || adviser.open) return 'card';
    if (standing?.kind === 'typing' && !isDrawingLayer(draft.layer)) return 'check';
    if (draft.photo && !circled && this.mistakes.length > 0) return 'card';
    if (questionCount(draft) > 0) return 'question';
    if (standing?.kind === 'complete' || this.isFinished) return 'new';
    if (standing?.kind === 'missed-clue' && standing.full) return 'new';
    if (standing?.kind !== 'proper' || !hasAnswers(board)) return 'card';
    if (draft.photo) return 'hint';
    return this.endedWrong ? 'card' : 'check';
  }

  /** For another puzzle. */
  reset(): void {
    [this.side, this.inspecting, this.marking] = ['photo', false, false];
  }

  /** An answer to a question goes on to the next one. */
  correct(cell: Cell, change: Partial<CellState>): void {
    const { draft } = this.#editor;
    const isQuestion = draft.doubts.some((doubt) => doubt.cell === cell);
    const isChange = Object.keys(change).length > 0;
    if (isQuestion || isChange) this.#editor.draft = withCorrection(draft, cell, change);
    if (isQuestion || !isChange) this.inspecting = false;
  }

  togglePrinted(cell: Cell): void {
    const { digit, given } = this.#editor.draft.board[cell];
    if (digit) this.correct(cell, { given: !given });
  }

  enter(layer: Layer): void {
    this.#verdicts.dismiss();
    this.side = 'board';
    this.#editor.draft = withLayer(this.#editor.draft, layer);
  }

  /** Where all the digits are clues, they all become answers: the printed ones are the fewer. */
  startMarking(): void {
    this.#verdicts.dismiss();
    if (!hasAnswers(this.#editor.draft.board)) this.moveAllTo('answers');
    this.#editor.pick(0);
    this.marking = true;
  }

  endMarking(): void {
    this.marking = false;
    this.#editor.draft = { ...withLayer(this.#editor.draft, 'answers'), entered: true };
  }

  /** Marking is done to have the answers checked. A photo's are counted unasked. */
  finishMarking(): void {
    this.endMarking();
    if (!this.#editor.draft.photo) void this.#verdicts.check();
  }

  moveAllTo(layer: 'clues' | 'answers'): void {
    const { draft } = this.#editor;
    const board = draft.board.map((state) => ({
      ...state,
      given: layer === 'clues' && state.digit > 0,
      revealedOver: null,
    }));
    const doubts = draft.doubts.filter(({ reason }) => reason !== 'layer');
    this.#editor.draft = withBoard(draft, board, { doubts, layer });
  }
}
