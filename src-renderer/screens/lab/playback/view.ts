import type { SnapshotWithAnswer } from '../../../../src-shared/ipc/lab.ts';
import type { Setup } from '../../../../src-shared/lab/search.ts';

export interface View extends SnapshotWithAnswer {
  readonly setups: readonly Setup[];
}

const FRAMES_PER_CHART = 16;

/**
 * What to draw in the window's next frame. Whatever stays the same object is not drawn again, so
 * the work is spread: a growing chart is redrawn now and then, and at high speed the boards take turns.
 */
export function nextView(
  shown: View | undefined,
  newest: View,
  tick: number,
  isTooFastToRead: boolean,
): View {
  if (shown?.setups !== newest.setups) return newest;
  const runs = newest.runs.map(({ frame, soFar }, lane) => {
    const old = shown.runs[lane];
    const isBoardDue = !isTooFastToRead || tick % newest.runs.length === lane;
    const isChartDue = tick % FRAMES_PER_CHART === lane || soFar.status !== 'running';
    const hasEnded = frame.status !== old.frame.status;
    return {
      frame: hasEnded || (isBoardDue && frame.step !== old.frame.step) ? frame : old.frame,
      soFar: isChartDue && soFar.steps !== old.soFar.steps ? soFar : old.soFar,
    };
  });
  return { ...newest, runs };
}
