import type { Draft } from '../../../src-shared/ipc/solve.ts';
import { call } from '../../services/api.ts';
import { digitsIn, type Caret, type Layer, type Typed } from './editing.ts';

interface Snapshot {
  readonly draft: Draft;
  readonly caret: Caret;
}

const START: Caret = { cell: 0, typed: false };
const UNDO_STEPS = 1000;

const boardOf = (draft: Draft): string => draft.givens + digitsIn(draft);

/** The draft on the Solve screen, with its undo history. Every change is kept by main at once. */
export class Editor {
  draft: Draft;
  caret = $state.raw(START);
  layer = $state<Layer>('clues');
  /** Goes up whenever a digit on the board changes, and never comes back down. */
  revision = $state(0);
  #past = $state.raw<Snapshot[]>([]);
  #future = $state.raw<Snapshot[]>([]);

  constructor(draft: Draft) {
    this.draft = $state.raw(draft);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  change({ draft, caret = this.caret }: Partial<Typed> & { draft: Draft }): void {
    if (draft !== this.draft) {
      this.#past = [...this.#past.slice(-UNDO_STEPS), this.#now()];
      this.#future = [];
    }
    this.#show({ draft, caret });
  }

  /** Another puzzle altogether. One Undo brings the old one back. */
  replace(draft: Draft): void {
    const spoiled = draft.spoiled || (this.draft.spoiled && draft.givens === this.draft.givens);
    this.change({ draft: { ...draft, spoiled }, caret: START });
    this.revision++;
    this.layer = /\d/.test(draft.answers) ? 'answers' : 'clues';
  }

  /** What has been seen cannot be undone, so this reaches back through the history. */
  markSpoiled(): void {
    const spoil = ({ draft, caret }: Snapshot): Snapshot => ({
      caret,
      draft: draft.givens === this.draft.givens ? { ...draft, spoiled: true } : draft,
    });
    if (this.draft.spoiled) return;
    this.#past = this.#past.map(spoil);
    this.#future = this.#future.map(spoil);
    this.#show(spoil(this.#now()));
  }

  undo(): void {
    if (!this.canUndo) return;
    this.#future = [...this.#future, this.#now()];
    this.#show(this.#past[this.#past.length - 1]);
    this.#past = this.#past.slice(0, -1);
  }

  redo(): void {
    if (!this.canRedo) return;
    this.#past = [...this.#past, this.#now()];
    this.#show(this.#future[this.#future.length - 1]);
    this.#future = this.#future.slice(0, -1);
  }

  #now(): Snapshot {
    return { draft: this.draft, caret: this.caret };
  }

  #show({ draft, caret }: Snapshot): void {
    if (draft !== this.draft) void call('solve.keepDraft', draft);
    if (boardOf(draft) !== boardOf(this.draft)) this.revision++;
    this.draft = draft;
    this.caret = caret;
  }
}

/** One for the life of the page, so that Undo still works after a visit to another screen. */
export const editor = new Editor(await call('solve.draft'));
