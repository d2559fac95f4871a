import type { Candidate } from '../puzzle/cells.ts';
import type { Deduction, Hint } from '../puzzle/hint.ts';

/** What applying a hint does to the board. */
export interface HintAction {
  readonly type: 'hint';
  /** A placement of 0 takes a wrong digit out. */
  readonly placements: readonly Candidate[];
  /** To be struck from the notes, and remembered as ruled out. */
  readonly eliminations: readonly Candidate[];
  /** Notes to put back. */
  readonly restored: readonly Candidate[];
}

const NOTHING: HintAction = { type: 'hint', placements: [], eliminations: [], restored: [] };

export function hintAction(hint: Hint): HintAction {
  switch (hint.kind) {
    case 'step':
      return { ...NOTHING, placements: hint.step.placements, eliminations: hint.step.eliminations };
    case 'wrong-digit':
      return { ...NOTHING, placements: [{ cell: hint.cell, digit: 0 }] };
    case 'missing-note':
      return { ...NOTHING, restored: [{ cell: hint.cell, digit: hint.digit }] };
    case 'reveal':
      return { ...NOTHING, placements: [{ cell: hint.cell, digit: hint.digit }] };
    case 'solved':
      return NOTHING;
  }
}

/** Applies at once all the steps on the way to the next digit, but for the one that gives it. */
export const skipAction = ({ step, following }: Deduction): HintAction => ({
  ...NOTHING,
  eliminations: [step, ...following].slice(0, -1).flatMap(({ eliminations }) => eliminations),
});
