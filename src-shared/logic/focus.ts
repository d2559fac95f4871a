import type { House, Layout } from '../puzzle/layout.ts';
import type { Step } from '../puzzle/step.ts';

function housesOf({ regionOf }: Layout, { evidence, placements }: Step): readonly House[] {
  switch (evidence.kind) {
    case 'last-place':
    case 'naked-subset':
    case 'hidden-subset':
      return [evidence.house];
    case 'last-digit':
    case 'bug':
      return [regionOf(placements[0].cell)];
    case 'intersection':
      return [evidence.base];
    case 'leftovers':
      return evidence.lines;
    case 'sum-rest':
    case 'combinations':
    case 'must-hold': {
      if (evidence.kind === 'combinations' && evidence.locked) return [evidence.locked.house];
      const { rule, cells } = evidence.sum;
      return rule?.houses ?? [regionOf(placements.at(0)?.cell ?? cells[0])];
    }
    case 'fish':
      return evidence.bases;
    case 'chain':
    case 'colouring':
      return [evidence.links[0].house ?? regionOf(evidence.links[0].from.cells[0])];
    case 'wing':
      return [regionOf(evidence.pivot)];
    case 'rectangle':
      return evidence.corners.map(regionOf);
    case 'almost-locked':
      return [evidence.sets.reduce((a, b) => (b.cells.length > a.cells.length ? b : a)).house];
    case 'sue-de-coq':
      return [evidence.line.house, evidence.box.house];
    case 'forcing':
      return [evidence.house ?? regionOf(evidence.branches[0][0].cell)];
  }
}

/** The houses in which to start looking for a step. */
export const focusOf = (layout: Layout, step: Step): House[] => [
  ...new Set(housesOf(layout, step)),
];
