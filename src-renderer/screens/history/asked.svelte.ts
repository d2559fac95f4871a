import { errorText } from '../../../src-shared/text/index.ts';

export interface Asked<Value> {
  /** The last answer stays while the next is on its way, so nothing flashes. */
  readonly value: Value | undefined;
  readonly problem: string | undefined;
}

/** Asks now, and again whenever any state that the question reads changes. Late answers are dropped. */
export function asked<Value>(question: () => Promise<Value>): Asked<Value> {
  let value = $state.raw<Value>();
  let problem = $state<string>();

  $effect(() => {
    let isLatest = true;
    question().then(
      (answer) => isLatest && ([value, problem] = [answer, undefined]),
      (error: unknown) => isLatest && (problem = errorText(error)),
    );
    return () => (isLatest = false);
  });

  return {
    get value() {
      return value;
    },
    get problem() {
      return problem;
    },
  };
}
