import { factId, factOf, type FactId } from '../logic/finders/facts.ts';
import { causesOf, Supposition, type Reach } from '../logic/finders/supposition.ts';
import { SolvingState } from '../logic/solving-state.ts';
import { endAt } from '../logic/toned.ts';
import { symbolOf, type Candidate } from '../puzzle/cells.ts';
import type { Layout } from '../puzzle/layout.ts';
import type { TechniqueId } from '../puzzle/techniques.ts';
import { t } from '../text/index.ts';
import { cellText } from '../text/places.ts';
import { isPlacing, type Exercise } from './exercise.ts';
import type { Objection } from './objection.ts';

/** More would bury the board in arrows, and from a true digit they would give away the solution. */
const MOST_SHOWN = 4;

/** A cage's sum can rest on dozens of notes, which are then left unmarked. */
const MOST_CAUSES = 3;

const REACHES: Partial<Record<TechniqueId, Reach>> = { 'forcing-net': 'net', 'cage-net': 'sums' };

/** Supposes that the learner's answer is wrong, as a chain or a net would, and draws what follows. */
export function suppositionShortfall(
  layout: Layout,
  exercise: Exercise,
  answer: Candidate,
): Objection {
  const state = new SolvingState(layout, exercise.position);
  const supposition = new Supposition(state, REACHES[exercise.step.technique] ?? 'chain');
  const start = factId(answer.cell, answer.digit, !isPlacing(exercise));
  supposition.suppose(start);
  const { facts, reasons } = supposition;
  const causes = (fact: FactId): FactId[] => causesOf(state, fact, reasons[fact], facts);

  const forced = facts.filter((fact) => fact !== start && factOf(fact).holds).slice(0, MOST_SHOWN);
  const shown = new Set([start, ...forced]);
  for (const fact of shown) {
    if (causes(fact).length <= MOST_CAUSES) causes(fact).forEach((cause) => shown.add(cause));
  }

  const values = { digit: symbolOf(answer.digit), holds: String(factOf(start).holds) };
  const first = forced.map(factOf).at(0);
  return {
    text: first
      ? t('answer.noContradiction', {
          ...values,
          cell: cellText(layout, first.cell),
          forced: symbolOf(first.digit),
        })
      : t('answer.forcesNothing', values),
    marks: {
      candidates: [...shown]
        .map(factOf)
        .map(({ holds, ...candidate }) => ({ ...candidate, tone: holds ? 'on' : 'off' })),
      // What needs several causes gets no arrow: each alone would not lead to it.
      links: [...shown]
        .filter((fact) => causes(fact).length === 1)
        .map((fact) => [factOf(causes(fact)[0]), factOf(fact)])
        .filter(([from, to]) => from.holds !== to.holds)
        .map(([from, to]) => ({ from: endAt(from), to: endAt(to), strong: to.holds })),
    },
  };
}
