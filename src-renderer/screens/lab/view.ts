import type { SnapshotWithAnswer } from '../../../src-shared/ipc/lab.ts';
import type { Setup } from '../../../src-shared/lab/search.ts';

export interface View extends SnapshotWithAnswer {
  readonly setups: readonly Setup[];
}

const FRAMES_A_CHART = 16;

/**
 * What to draw in the window's next frame. Whatever stays the same object is not drawn again, so
 * the work is spread: a growing chart is redrawn now and then, and rushing boards take turns.
 */
export function nextView(
  shown: View | undefined,
  newest: View,
  tick: number,
  isRushing: boolean,
): View {
  if (shown?.setups !== newest.setups) return newest;
  const runs = newest.runs.map(({ frame, extent }, lane) => {
    const old = shown.runs[lane];
    const isBoardDue = !isRushing || tick % newest.runs.length === lane;
    const isChartDue = tick % FRAMES_A_CHART === lane || extent.status !== 'running';
    const hasEnded = frame.status !== old.frame.status;
    return {
      frame: hasEnded || (isBoardDue && frame.step !== old.frame.step) ? frame : old.frame,
      extent: isChartDue && extent.steps !== old.extent.steps ? extent : old.extent,
    };
  });
  return { ...newest, runs };
}
