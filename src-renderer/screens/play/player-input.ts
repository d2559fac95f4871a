import type { Mode } from '../../../src-shared/editing/edits.ts';
import { COLOUR_COUNT } from '../../../src-shared/puzzle/board-state.ts';
import { hasDigit, type Mask } from '../../../src-shared/puzzle/candidates.ts';
import {
  symbolOf,
  type Candidate,
  type Cell,
  type Digit,
} from '../../../src-shared/puzzle/cells.ts';
import { t } from '../../../src-shared/text/index.ts';
import { withCursorAt, type Selection } from '../../board/selection.ts';
import { settings } from '../../services/settings.svelte.ts';
import { shownNotes } from './cells.ts';
import { choicesFor, type Choices, type InputMode } from './choices.svelte.ts';
import type { GameClient } from './game-client.svelte.ts';

/** Turns keys and clicks into moves, by way of the player's choices. */
export class PlayerInput {
  readonly choices: Choices;
  readonly #game: GameClient;

  constructor(game: GameClient) {
    this.#game = game;
    this.choices = choicesFor(game.view);
  }

  get digitFirst(): boolean {
    return settings.current.inputOrder === 'digit-first';
  }

  get held(): Digit | 'eraser' | undefined {
    return this.digitFirst && this.choices.mode !== 'note-colour' ? this.choices.held : undefined;
  }

  get cursor(): Cell | undefined {
    return this.choices.selection.at(-1);
  }

  /** The digit to pick out all over the board: the one held, or else the one selected. */
  get likeDigit(): Digit {
    if (typeof this.held === 'number' && !this.choices.isColouring) return this.held;
    const [first = 0, ...others] = this.choices.selection.map(
      (cell) => this.#game.board[cell].digit,
    );
    return others.every((digit) => digit === first) ? first : 0;
  }

  /**
   * A typed digit stays when it is typed again. One tapped again on the pad comes out. `chord` is
   * the mode that the keys held with it ask for.
   */
  press(key: Digit, from: 'key' | 'pad', chord?: Mode): void {
    const { mode, selection } = this.choices;
    const { size } = this.#game.layout;
    const picksNoteColour = mode === 'note-colour' && (from === 'pad' || chord === 'colour');
    const isColour = picksNoteColour || (chord ?? mode) === 'colour';
    // Where letters are digits, A asks for the colour that is marked A.
    const digit = isColour && key > COLOUR_COUNT ? key - COLOUR_COUNT : key;
    if (!isColour && digit > size) this.#game.tell(t('play.digitTooHigh', { size }));
    else if (picksNoteColour) {
      this.choices.noteColour = digit;
    } else if (this.digitFirst && !chord && mode !== 'note-colour') this.#hold(digit, from);
    else this.#write(selection, digit, chord ?? mode, from === 'pad');
  }

  erase(from: 'key' | 'pad'): void {
    const { mode, selection } = this.choices;
    if (this.digitFirst && from === 'pad' && mode !== 'note-colour') this.#hold('eraser', from);
    else this.#write(selection, 'eraser', mode, false);
  }

  /** Gives the cells whatever is held. */
  place(cells: Selection = this.choices.selection): void {
    if (this.held) this.#write(cells, this.held, this.choices.mode, true);
  }

  /** A drag paints notes and colours, and erases. It would only smear a digit. */
  dragInto(cell: Cell): void {
    const { given, colour, digit } = this.#game.board[cell];
    const takesIt =
      this.held === 'eraser'
        ? !given || colour > 0
        : this.choices.isColouring || (this.choices.isNoting && digit === 0);
    if (takesIt) this.place([cell]);
  }

  clickNote({ cell, digit }: Candidate): void {
    if (this.choices.mode === 'note-colour') return this.#colourNotes([cell], digit);
    const toggle = settings.current.autoNotes;
    void this.#game.act({ type: 'strike', cells: [cell], digit, toggle });
  }

  fillNotes(): void {
    if (settings.current.autoNotes) this.#game.tell(t('play.fillNotes.notNeeded'));
    else void this.#game.act({ type: 'fill-notes', mode: this.choices.noteMode });
  }

  toggleAutoNotes(): void {
    const autoNotes = !settings.current.autoNotes;
    void settings.change({ autoNotes });
    this.#game.say(t(autoNotes ? 'play.autoNotes.on' : 'play.autoNotes.off'));
  }

  reveal(): void {
    if (this.cursor === undefined) this.#game.tell(t('play.chooseCell'));
    else void this.#game.act({ type: 'reveal', cell: this.cursor });
  }

  selectAll(): void {
    const { cells } = this.#game.layout;
    this.choices.selection = withCursorAt(cells, this.cursor ?? 0);
  }

  /** Selects every cell that has the same digit as this one. */
  selectLike(cell: Cell): void {
    const { layout, board } = this.#game;
    if (!board[cell].digit || this.held) return;
    const alike = layout.cells.filter((other) => board[other].digit === board[cell].digit);
    this.choices.selection = withCursorAt(alike, cell);
  }

  /** Lets go of what is held, ends the highlights, and narrows the selection to the cursor. */
  release(): void {
    const { choices } = this;
    choices.held = undefined;
    choices.highlightDigit = 0;
    choices.highlightBivalue = false;
    choices.selection = choices.selection.slice(-1);
  }

  #hold(tool: Digit | 'eraser', from: 'key' | 'pad'): void {
    const held = from === 'pad' && this.choices.held === tool ? undefined : tool;
    this.choices.held = held;
    this.#game.say(
      typeof held === 'number'
        ? t('play.picked.digit', { digit: symbolOf(held) })
        : t(`play.picked.${held ?? 'nothing'}`),
    );
  }

  #write(cells: Selection, tool: Digit | 'eraser', mode: InputMode, toggle: boolean): void {
    const game = this.#game;
    const { autoNotes } = settings.current;
    if (cells.length === 0) game.tell(t('play.chooseCell'));
    else if (tool === 'eraser') {
      const layer = mode === 'note-colour' ? 'colour' : mode;
      void game.act({ type: 'erase', mode: layer, cells, autoNotes });
    } else if (mode === 'note-colour') this.#colourNotes(cells, tool);
    else if (autoNotes && (mode === 'corner' || mode === 'centre')) {
      void game.act({ type: 'strike', cells, digit: tool, toggle: true });
    } else void game.act({ type: 'enter', mode, cells, digit: tool, toggle });
  }

  #colourNotes(among: Selection, digit: Digit): void {
    const game = this.#game;
    const notes: readonly Mask[] = shownNotes(game.layout, game.board, settings.current.autoNotes);
    const cells = among.filter((cell) => hasDigit(notes[cell], digit));
    if (cells.length === 0) game.tell(t('play.noSuchNote', { digit: symbolOf(digit) }));
    else void game.act({ type: 'colour-note', cells, digit, colour: this.choices.noteColour });
  }
}
