import { CELLS } from '../../../src-shared/classic/cells.ts';
import type { Mode } from '../../../src-shared/editing/edits.ts';
import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import type { Selection } from '../../board/selection.ts';
import { settings } from '../../services/settings.svelte.ts';
import type { Session } from './session.svelte.ts';

/** What the player is pointing at and writing with. None of it is saved, or undone. */
export class Pen {
  mode = $state<Mode>('digit');
  selection: Selection;
  #inHand = $state<Digit | 'eraser'>();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    this.selection = $state.raw([Math.max(0, session.view.digits.indexOf('.'))]);
  }

  get digitFirst(): boolean {
    return settings.current.inputOrder === 'digit-first';
  }

  /** In digit-first play, what a cell gets when it is picked. */
  get held(): Digit | 'eraser' | undefined {
    return this.digitFirst ? this.#inHand : undefined;
  }

  get cursor(): Cell | undefined {
    return this.selection.at(-1);
  }

  /** The digit to pick out all over the board: the one in hand, or else the one selected. */
  get likeDigit(): Digit {
    if (typeof this.held === 'number' && this.mode !== 'colour') return this.held;
    return this.selection.length === 1 ? this.#session.view.position[this.selection[0]].digit : 0;
  }

  /** A typed digit stays when it is typed again. One tapped again on the pad comes out. */
  press(digit: Digit, from: 'key' | 'pad', mode?: Mode): void {
    if (this.digitFirst && !mode) this.#takeUp(digit, from);
    else this.#write(this.selection, digit, mode ?? this.mode, from === 'pad');
  }

  erase(from: 'key' | 'pad'): void {
    if (this.digitFirst && from === 'pad') this.#takeUp('eraser', from);
    else this.#write(this.selection, 'eraser', this.mode, false);
  }

  /** Gives the cells whatever is in hand. */
  place(cells: Selection = this.selection): void {
    if (this.held) this.#write(cells, this.held, this.mode, true);
  }

  /** A drag paints notes and colours, and erases. It would only smear a digit. */
  dragInto(cell: Cell): void {
    const { givens, position } = this.#session.view;
    const takesIt =
      this.held === 'eraser'
        ? givens[cell] === '.' || position[cell].colour > 0
        : this.mode === 'colour' || (this.mode !== 'digit' && position[cell].digit === 0);
    if (takesIt) this.place([cell]);
  }

  fillNotes(): void {
    void this.#session.act({
      type: 'fill-notes',
      mode: this.mode === 'centre' ? 'centre' : 'corner',
    });
  }

  reveal(): void {
    if (this.cursor === undefined) this.#session.tell('Choose a cell first.');
    else void this.#session.act({ type: 'reveal', cell: this.cursor });
  }

  selectAll(): void {
    this.selection = [...CELLS.filter((cell) => cell !== this.cursor), ...this.selection.slice(-1)];
  }

  /** Puts down what is in hand, and narrows the selection to the cursor. */
  release(): void {
    this.#inHand = undefined;
    this.selection = this.selection.slice(-1);
  }

  #takeUp(tool: Digit | 'eraser', from: 'key' | 'pad'): void {
    this.#inHand = from === 'pad' && this.#inHand === tool ? undefined : tool;
    this.#session.say(`${this.#inHand ?? 'Nothing'} in hand.`);
  }

  #write(cells: Selection, tool: Digit | 'eraser', mode: Mode, toggle: boolean): void {
    if (cells.length === 0) this.#session.tell('Choose a cell first.');
    else if (tool === 'eraser') void this.#session.act({ type: 'erase', mode, cells });
    else void this.#session.act({ type: 'enter', mode, cells, digit: tool, toggle });
  }
}
