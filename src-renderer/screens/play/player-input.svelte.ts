import type { Mode } from '../../../src-shared/editing/edits.ts';
import type { Cell, Digit } from '../../../src-shared/puzzle/cells.ts';
import type { Selection } from '../../board/selection.ts';
import { settings } from '../../services/settings.svelte.ts';
import type { GameClient } from './game-client.svelte.ts';

/** The selection, the mode and the digit picked in digit-first play. None of it is saved, or undone. */
export class PlayerInput {
  mode = $state<Mode>('digit');
  selection: Selection;
  #held = $state<Digit | 'eraser'>();
  readonly #game: GameClient;

  constructor(game: GameClient) {
    this.#game = game;
    this.selection = $state.raw([Math.max(0, game.view.digits.indexOf('.'))]);
  }

  get digitFirst(): boolean {
    return settings.current.inputOrder === 'digit-first';
  }

  /** In digit-first play, what a cell gets when it is picked. */
  get held(): Digit | 'eraser' | undefined {
    return this.digitFirst ? this.#held : undefined;
  }

  get cursor(): Cell | undefined {
    return this.selection.at(-1);
  }

  /** The digit to pick out all over the board: the one held, or else the one selected. */
  get likeDigit(): Digit {
    if (typeof this.held === 'number' && this.mode !== 'colour') return this.held;
    return this.selection.length === 1 ? this.#game.board[this.selection[0]].digit : 0;
  }

  /** A typed digit stays when it is typed again. One tapped again on the pad comes out. */
  press(digit: Digit, from: 'key' | 'pad', mode?: Mode): void {
    if (this.digitFirst && !mode) this.#hold(digit, from);
    else this.#write(this.selection, digit, mode ?? this.mode, from === 'pad');
  }

  erase(from: 'key' | 'pad'): void {
    if (this.digitFirst && from === 'pad') this.#hold('eraser', from);
    else this.#write(this.selection, 'eraser', this.mode, false);
  }

  /** Gives the cells whatever is held. */
  place(cells: Selection = this.selection): void {
    if (this.held) this.#write(cells, this.held, this.mode, true);
  }

  /** A drag paints notes and colours, and erases. It would only smear a digit. */
  dragInto(cell: Cell): void {
    const { given, colour, digit } = this.#game.board[cell];
    const takesIt =
      this.held === 'eraser'
        ? !given || colour > 0
        : this.mode === 'colour' || (this.mode !== 'digit' && digit === 0);
    if (takesIt) this.place([cell]);
  }

  fillNotes(): void {
    void this.#game.act({
      type: 'fill-notes',
      mode: this.mode === 'centre' ? 'centre' : 'corner',
    });
  }

  reveal(): void {
    if (this.cursor === undefined) this.#game.tell('Choose a cell first.');
    else void this.#game.act({ type: 'reveal', cell: this.cursor });
  }

  selectAll(): void {
    const others = this.#game.layout.cells.filter((cell) => cell !== this.cursor);
    this.selection = [...others, ...this.selection.slice(-1)];
  }

  /** Lets go of what is held, and narrows the selection to the cursor. */
  release(): void {
    this.#held = undefined;
    this.selection = this.selection.slice(-1);
  }

  #hold(tool: Digit | 'eraser', from: 'key' | 'pad'): void {
    this.#held = from === 'pad' && this.#held === tool ? undefined : tool;
    this.#game.say(`${this.#held ?? 'Nothing'} in hand.`);
  }

  #write(cells: Selection, tool: Digit | 'eraser', mode: Mode, toggle: boolean): void {
    if (cells.length === 0) this.#game.tell('Choose a cell first.');
    else if (tool === 'eraser') void this.#game.act({ type: 'erase', mode, cells });
    else void this.#game.act({ type: 'enter', mode, cells, digit: tool, toggle });
  }
}
