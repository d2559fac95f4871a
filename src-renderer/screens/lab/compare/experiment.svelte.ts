import { unstarted, type Trial } from '../../../../src-shared/lab/compare.ts';
import { ALGORITHM_IDS, type AlgorithmId } from '../../../../src-shared/lab/ids.ts';
import { PUZZLES_PER_LEVEL, seedOfPuzzle } from '../../../../src-shared/lab/level-puzzles.ts';
import { gridOf, repeatedCells } from '../../../../src-shared/puzzle/grid.ts';
import { CLASSIC } from '../../../../src-shared/puzzle/layout.ts';
import { LEVELS, type Level } from '../../../../src-shared/puzzle/levels.ts';
import { errorText, t } from '../../../../src-shared/text/index.ts';
import { message } from '../../../../src-shared/text/message.ts';
import { call, on } from '../../../services/api.ts';
import { toast } from '../../../ui/toasts.svelte.ts';
import { choices } from '../choices/choices.svelte.ts';
import { puzzlesFrom, type PuzzleSet } from '../choices/files.ts';
import type { ComparedPuzzle, ComparisonRow, Results } from './results.ts';

const REDRAW_EVERY_MS = 100;

/** What to compare, and how the last comparison went. It goes on while other screens are shown. */
class Experiment {
  algorithms = $state<AlgorithmId[]>([...ALGORITHM_IDS]);
  source = $state<'levels' | 'file' | 'current'>('levels');
  levels = $state<Level[]>(['easy', 'medium', 'hard']);
  perLevel = $state(PUZZLES_PER_LEVEL);
  file = $state.raw<PuzzleSet>();
  runs = $state(5);

  results = $state.raw<Results>();
  /** What is being done. Undefined at rest. */
  activity = $state<'generating' | 'running'>();
  failure = $state<string>();

  /** Aborted by a cancel, which may come between two calls as well as during one. */
  #attempt = new AbortController();

  /** What must be chosen before the comparison can start. */
  get missingChoice(): string | undefined {
    if (this.algorithms.length === 0) return t('compare.needsAlgorithm');
    if (this.source === 'levels' && this.levels.length === 0) return t('compare.needsLevel');
    if (this.source === 'file' && !this.file) return t('compare.needsFile');
    return undefined;
  }

  /** Asks for a file, unless some were dropped or pasted. */
  async openFile(offered?: readonly File[]): Promise<void> {
    if (this.activity) return toast(t('compare.busy'));
    const file = await puzzlesFrom(offered);
    if (!file) return;
    this.file = file;
    this.source = 'file';
  }

  async start(): Promise<void> {
    const { signal } = (this.#attempt = new AbortController());
    this.failure = undefined;
    try {
      this.activity = 'generating';
      const entries = await this.#entries(signal);
      this.activity = 'running';
      await this.#run(entries, signal);
    } catch (error) {
      if (!signal.aborted) this.failure = errorText(error);
    } finally {
      this.activity = undefined;
    }
  }

  async cancel(): Promise<void> {
    if (!this.activity) return;
    this.#attempt.abort();
    await call('lab.cancelComparison');
  }

  async #entries(signal: AbortSignal): Promise<ComparedPuzzle[]> {
    const { source, file, perLevel } = this;
    if (source === 'current') return [choices.current];
    if (source === 'file' && file) return [...file.puzzles];
    const entries: ComparedPuzzle[] = [];
    for (const level of LEVELS.filter((each) => this.levels.includes(each))) {
      for (let number = 1; number <= perLevel; number++) {
        const seed = seedOfPuzzle(choices.seed, level, number);
        const puzzle = await call('lab.generate', { level, seed });
        signal.throwIfAborted();
        const name = message('compare.generatedName', { level: message(`level.${level}`), number });
        entries.push({ name, level, puzzle });
      }
    }
    return entries;
  }

  async #run(offered: readonly ComparedPuzzle[], signal: AbortSignal): Promise<void> {
    const { runs } = this;
    const { heuristics, order, seed, budget } = choices;
    const algorithms = ALGORITHM_IDS.filter((id) => this.algorithms.includes(id));
    const refused = offered.filter(
      ({ puzzle }) => repeatedCells(CLASSIC, gridOf(puzzle)).length > 0,
    );
    const entries = offered.filter((entry) => !refused.includes(entry));
    const trialOf = ({ puzzle }: ComparedPuzzle, algorithm: AlgorithmId): Trial => {
      return { puzzle, algorithm, heuristics, order, seed, budget, runs };
    };
    const rows: ComparisonRow[] = entries.flatMap((entry) =>
      algorithms.map((algorithm) => ({ entry, ...unstarted(trialOf(entry, algorithm)) })),
    );

    const publish = (): void => {
      this.results = {
        algorithms,
        entries,
        refused,
        rows: [...rows],
        runs,
        heuristics,
        order,
        seed,
        budget,
      };
    };
    let index = 0;
    const stopListening = on(
      'lab.progress',
      (soFar) => (rows[index] = { ...rows[index], ...soFar }),
    );
    const timer = setInterval(publish, REDRAW_EVERY_MS);
    publish();
    try {
      for (; index < rows.length; index++) {
        signal.throwIfAborted();
        const { entry, algorithm } = rows[index];
        rows[index] = { entry, ...(await call('lab.compare', trialOf(entry, algorithm))) };
      }
    } finally {
      stopListening();
      clearInterval(timer);
      publish();
    }
  }
}

export const experiment = new Experiment();
