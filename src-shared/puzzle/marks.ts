import type { Candidate, Cell, Digit } from './cells.ts';
import type { House } from './layout.ts';

/**
 * What a mark means. Each tone has its own shape as well as its own colour.
 * `focus`: look here. `on` and `off`: the two sides of a pattern or chain (true and false, base and
 * cover). `extra`: a fin or a third party. `place`: this digit goes in. `remove`: this one is out.
 */
export type Tone = 'focus' | 'on' | 'off' | 'extra' | 'place' | 'remove';

/** One end of a link: a digit in one cell, or in any of a group of cells. */
export interface LinkEnd {
  readonly cells: readonly Cell[];
  readonly digit: Digit;
}

/** Everything drawn over a board, as plain data. */
export interface Marks {
  readonly houses?: readonly { readonly house: House; readonly tone: Tone }[];
  /** Cells that are outlined together, such as some cages, and what they add up to. */
  readonly groups?: readonly {
    readonly cells: readonly Cell[];
    readonly tone: Tone;
    readonly total?: number;
  }[];
  readonly cells?: readonly { readonly cell: Cell; readonly tone: Tone }[];
  readonly candidates?: readonly (Candidate & { readonly tone: Tone })[];
  /** Arrows: solid when strong ("if not this, then that"), dashed when weak. */
  readonly links?: readonly {
    readonly from: LinkEnd;
    readonly to: LinkEnd;
    readonly strong: boolean;
  }[];
  /** Cross-hatching: the digit in one cell keeps itself out of another. Drawn only to blanks. */
  readonly hatching?: readonly { readonly from: Cell; readonly to: Cell }[];
  /** Drawn faintly beneath the rest: the part of a chain or net that has been told already. */
  readonly faded?: Pick<Marks, 'candidates' | 'links'>;
}
