import { meansOf, MEASURES, noMoments, spreadsOf, type Outcomes, type Summary } from './compare.ts';

/** Pools the runs of several trials. Lower bounds are pooled only when there is nothing else. */
export function overall(summaries: readonly Summary[]): Summary {
  const lowerBound = summaries.every((summary) => summary.lowerBound);
  const pooled = noMoments();
  const all = noMoments();
  for (const summary of summaries) {
    const ended = summary.runs - summary.cancelled;
    for (const measure of ended > 0 ? MEASURES : []) {
      all[measure].addGroup(ended, { mean: summary.atLeast[measure], sd: 0 });
    }
    const runs = lowerBound ? summary.cutOff : summary.solved + summary.impossible;
    if (runs > 0) for (const measure of MEASURES) pooled[measure].addGroup(runs, summary[measure]);
  }
  const total = (key: keyof Outcomes): number =>
    summaries.reduce((sum, each) => sum + each[key], 0);
  return {
    runs: total('runs'),
    solved: total('solved'),
    impossible: total('impossible'),
    cutOff: total('cutOff'),
    cancelled: total('cancelled'),
    ...spreadsOf(pooled),
    lowerBound,
    atLeast: meansOf(all),
  };
}
