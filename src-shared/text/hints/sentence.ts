import type { Marks } from '../../puzzle/marks.ts';

/** A piece of a step's reasoning. */
export interface Sentence {
  readonly text: string;
  /** In a chain or net, the one link that it tells. Without this, the whole step is drawn. */
  readonly marks?: Marks;
}

/** Sentences that are written as one line where the reasoning is given whole. */
export type Line = string | readonly Sentence[];
