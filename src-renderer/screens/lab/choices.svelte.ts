import { EMPTY_GRID_STRING } from '../../../src-shared/classic/grid.ts';
import type { PuzzleFile } from '../../../src-shared/ipc/lab.ts';
import { seedOfRun } from '../../../src-shared/lab/compare.ts';
import { DEFAULT_BUDGET, type AlgorithmId, type Order } from '../../../src-shared/lab/ids.ts';
import { SAMPLES, type Sample } from '../../../src-shared/lab/samples.ts';
import type { Setup } from '../../../src-shared/lab/search.ts';
import type { GridString } from '../../../src-shared/puzzle/grid.ts';
import type { Level } from '../../../src-shared/puzzle/levels.ts';
import { paragraph, t } from '../../../src-shared/text/index.ts';
import { call } from '../../services/api.ts';
import { toast } from '../../ui/toasts.svelte.ts';
import { grouped } from './figures.ts';
import { puzzlesFrom } from './files.ts';

type Mode = 'watch' | 'race' | 'compare';

export interface NamedPuzzle {
  readonly name: string;
  readonly puzzle: GridString;
}

/** Where the puzzle came from, which is where the next one comes from. */
type Source =
  | { readonly kind: 'sample'; readonly sample: Sample }
  | { readonly kind: 'file'; readonly file: PuzzleFile; readonly index: number }
  | { readonly kind: 'generated'; readonly level: Level; readonly puzzle: GridString }
  | ({ readonly kind: 'given' } & NamedPuzzle);

export const SAMPLE_LIST: readonly Sample[] = Object.values(SAMPLES);

export const puzzleIn = ({ name, puzzles }: PuzzleFile, index: number): NamedPuzzle => ({
  name:
    puzzles.length > 1
      ? `${name}, puzzle ${grouped(index + 1)} of ${grouped(puzzles.length)}`
      : name,
  puzzle: puzzles[index],
});

class Choices {
  mode = $state<Mode>('watch');
  source = $state.raw<Source>({ kind: 'sample', sample: SAMPLES.firstSteps });
  algorithm = $state<AlgorithmId>('backtracking');
  racers = $state.raw<readonly AlgorithmId[]>(['backtracking', 'forward-checking', 'heuristics']);
  order = $state<Order>('reading');
  seed = $state(1);
  budget = $state(DEFAULT_BUDGET);
  /** An index into SPEEDS. */
  speed = $state(2);
  showsHeat = $state(false);
  isGenerating = $state(false);

  get current(): NamedPuzzle {
    const { source } = this;
    if (source.kind === 'sample') return source.sample;
    if (source.kind === 'file') return puzzleIn(source.file, source.index);
    if (source.kind === 'given') return source;
    return { name: `${t(`level.${source.level}`)}, generated`, puzzle: source.puzzle };
  }

  /** The line above the boards. */
  get caption(): string {
    const { name } = this.current;
    return this.showsHeat ? `${name} · Heat map: how often each cell was tried` : name;
  }

  /** The run that a comparison with these choices would make first. */
  setupOf(algorithm: AlgorithmId): Setup {
    const { current, order, seed, budget } = this;
    return { puzzle: current.puzzle, algorithm, order, seed: seedOfRun(seed, 1), budget };
  }

  /** Chooses the algorithm and order that the sample's lesson speaks of. */
  loadSample(sample: Sample): void {
    this.source = { kind: 'sample', sample };
    this.algorithm = sample.algorithm;
    this.order = 'reading';
  }

  async generate(level: Level): Promise<void> {
    const before = this.source;
    this.isGenerating = true;
    try {
      const puzzle = await call('lab.generate', { level, seed: crypto.randomUUID() });
      if (this.source === before) this.source = { kind: 'generated', level, puzzle };
    } finally {
      this.isGenerating = false;
    }
  }

  async takeFromSolve(): Promise<void> {
    const { givens, name } = (await call('solve.draft')).board;
    if (givens === EMPTY_GRID_STRING)
      return toast('The Solve screen is empty. Type a puzzle in there first.');
    // The Lab gives the solution away.
    await call('play.solutionSeen', { givens });
    this.source = { kind: 'given', name: name || 'Your puzzle', puzzle: givens };
  }

  /** Asks for a file, unless one was dropped or pasted. */
  async openFile(offered?: File): Promise<void> {
    const file = await puzzlesFrom(offered);
    if (file?.remarks.length) toast(paragraph(file.remarks));
    if (file) this.source = { kind: 'file', file, index: 0 };
  }

  /** The next sample, the file's next puzzle, or else a generated one. */
  async next(): Promise<void> {
    const { source } = this;
    if (source.kind === 'sample') {
      const index = (SAMPLE_LIST.indexOf(source.sample) + 1) % SAMPLE_LIST.length;
      this.source = { kind: 'sample', sample: SAMPLE_LIST[index] };
    } else if (source.kind === 'file' && source.file.puzzles.length > 1) {
      this.source = { ...source, index: (source.index + 1) % source.file.puzzles.length };
    } else {
      await this.generate(source.kind === 'generated' ? source.level : 'medium');
    }
  }
}

/** What the user has chosen in the Lab. It outlasts a visit. */
export const choices = new Choices();
