import { MODES } from '../../../src-shared/editing/edits.ts';
import type { NoteMode } from '../../../src-shared/editing/notes.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import type { Digit } from '../../../src-shared/puzzle/cells.ts';
import type { Adviser, AdviceKind } from '../../assist/adviser.svelte.ts';
import type { Selection } from '../../board/selection.ts';

export const INPUT_MODES = [...MODES, 'note-colour'] as const;
export type InputMode = (typeof INPUT_MODES)[number];

/** What the player has picked on the game screen. None of it is saved, or undone. */
export class Choices {
  selection: Selection;
  /** In digit-first play, what a cell gets when it is picked. */
  held = $state<Digit | 'eraser'>();
  noteColour = $state(1);
  /** The digit whose candidates are highlighted, or 0. */
  highlightDigit = $state<Digit>(0);
  highlightBivalue = $state(false);
  toolsOpen = $state(false);
  /** Tools were opened while a hint or check was. It waits behind them, still drawn on the board. */
  toolsOverAdvice = $state(false);
  #mode = $state<InputMode>('digit');
  /** The kind that the Notes switch turns on: the last one used. */
  #noteMode: NoteMode = 'corner';

  constructor(firstBlank: number) {
    this.selection = $state.raw([firstBlank]);
  }

  get mode(): InputMode {
    return this.#mode;
  }

  set mode(mode: InputMode) {
    const wasColouring = this.isColouring;
    this.#mode = mode;
    if (mode === 'corner' || mode === 'centre') this.#noteMode = mode;
    // The pad has other keys now, and perhaps fewer.
    if (wasColouring !== this.isColouring) this.held = undefined;
  }

  get noteMode(): NoteMode {
    return this.#noteMode;
  }

  get isNoting(): boolean {
    return this.#mode === 'corner' || this.#mode === 'centre';
  }

  get isColouring(): boolean {
    return this.#mode === 'colour' || this.#mode === 'note-colour';
  }

  toggleNotes(): void {
    this.mode = this.isNoting ? 'digit' : this.#noteMode;
  }

  /** Closing Tools puts the colours away, since the way back to digits would be out of sight. */
  showTools(open: boolean, overAdvice: boolean): void {
    this.toolsOpen = open;
    this.toolsOverAdvice = open && overAdvice;
    if (!open && this.isColouring) this.mode = 'digit';
  }

  /** Advice that waits behind Tools comes back as it was, and gives no more away. */
  ask(adviser: Adviser, kind: AdviceKind): void {
    const isWaiting = this.toolsOverAdvice && adviser.open === kind;
    this.toolsOverAdvice = false;
    if (!isWaiting) void adviser.ask(kind);
  }
}

const kept: Partial<Record<string, Choices>> = {};

/** A game's choices last until the window closes, so leaving Play loses none. */
export const choicesFor = ({ id, startedAt, digits }: GameView): Choices =>
  (kept[`${id} ${startedAt}`] ??= new Choices(Math.max(0, digits.indexOf('.'))));
