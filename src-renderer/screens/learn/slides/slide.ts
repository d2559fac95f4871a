import type { Objection } from '../../../../src-shared/course/objection.ts';
import type { Cell, Digit } from '../../../../src-shared/puzzle/cells.ts';
import type { Layout } from '../../../../src-shared/puzzle/layout.ts';
import type { Marks } from '../../../../src-shared/puzzle/marks.ts';
import type { Step } from '../../../../src-shared/puzzle/step.ts';
import type { CellView } from '../../../board/cell-view.ts';
import type { Highlight } from '../highlight.ts';

/** Something to type in one cell: its digit, its notes, or the notes to strike out. */
interface Task {
  readonly cell: Cell;
  readonly entry: 'digit' | 'notes' | 'strike';
  readonly digits: readonly Digit[];
  readonly question: string;
  readonly praise: string;
  objectionTo(digit: Digit): Objection;
}

/** One sentence of a lesson, and the board that goes with it. */
export interface Slide {
  readonly title: string;
  readonly text: string;
  /** Smaller words about the board. */
  readonly note?: string;
  readonly layout: Layout;
  readonly cells: readonly CellView[];
  readonly marks?: Marks;
  readonly highlight?: Highlight;
  /** The step whose marks need a key. */
  readonly keyTo?: Step;
  readonly task?: Task;
}
