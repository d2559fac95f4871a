import { boxOf } from '../classic/cells.ts';
import { FIRST_BOX } from '../classic/houses.ts';
import type { Cell } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';

const boxAround = (cell: Cell): House => FIRST_BOX + boxOf(cell);

function housesOf({ evidence, placements }: Step): readonly House[] {
  switch (evidence.kind) {
    case 'last-place':
    case 'naked-subset':
    case 'hidden-subset':
      return [evidence.house];
    case 'last-digit':
    case 'bug':
      return [boxAround(placements[0].cell)];
    case 'intersection':
      return [evidence.base];
    case 'fish':
      return evidence.bases;
    case 'chain':
    case 'colouring':
      return [evidence.links[0].house ?? boxAround(evidence.links[0].from.cells[0])];
    case 'wing':
      return [boxAround(evidence.pivot)];
    case 'rectangle':
      return evidence.corners.map(boxAround);
    case 'almost-locked':
      return [evidence.sets.reduce((a, b) => (b.cells.length > a.cells.length ? b : a)).house];
    case 'sue-de-coq':
      return [evidence.line.house, evidence.box.house];
    case 'forcing':
      return [evidence.house ?? boxAround(evidence.branches[0][0].cell)];
  }
}

/** The houses in which to start looking for a step. */
export const focusOf = (step: Step): House[] => [...new Set(housesOf(step))];
