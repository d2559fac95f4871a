import type { Marks } from '../puzzle/marks.ts';

/** Why an answer is not right, in words and on the board. */
export interface Objection {
  readonly text: string;
  readonly marks?: Marks;
}
