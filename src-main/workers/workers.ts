import { WorkerQueue, type QueueOptions, type RunOptions } from './worker-queue.ts';

type ArgumentsOf<Task> = Task extends (...all: infer All) => unknown ? All : never;
type ResultOf<Task> = Task extends (...all: never[]) => infer Result ? Awaited<Result> : never;
type ProgressOf<Task> =
  NonNullable<ArgumentsOf<Task>[1]> extends (progress: infer Progress) => void ? Progress : never;

/**
 * A `WorkerQueue` for the functions that one feature's tasks file exports. A task takes its input
 * and, if it likes, a function to report progress with.
 */
export interface TaskQueue<Tasks> {
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: ArgumentsOf<Tasks[Name]>[0],
    options?: RunOptions<ProgressOf<Tasks[Name]>>,
  ): Promise<ResultOf<Tasks[Name]>>;
  /** Cancels every task and ends the worker. The queue can still be used afterwards. */
  stop(): void;
}

export interface Workers<Tasks> {
  /** For what the player waits on, and that takes milliseconds. All features share it. */
  readonly warm: Pick<TaskQueue<Tasks>, 'run'>;
  /** A new queue for long work. Make it once and keep it: it costs nothing while idle. */
  background(options?: Partial<QueueOptions>): TaskQueue<Tasks>;
}

const taskQueue = <Tasks>(queue: WorkerQueue, file: string): TaskQueue<Tasks> => ({
  // The types cannot follow a value across threads.
  run: (task, input, options) => queue.run({ file, task, input }, options) as Promise<never>,
  stop: () => queue.stop(),
});

/** Gives a function that makes the `Workers` for one tasks file. */
export function createWorkers(script: string): <Tasks>(file: string) => Workers<Tasks> {
  const warm = new WorkerQueue(script, { idleMs: Infinity, retry: true });
  return (file) => ({
    warm: taskQueue(warm, file),
    background: (options) => taskQueue(new WorkerQueue(script, { idleMs: 2000, ...options }), file),
  });
}
