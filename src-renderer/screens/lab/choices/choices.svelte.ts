import { seedOfRun } from '../../../../src-shared/lab/compare.ts';
import {
  DEFAULT_BUDGET,
  HEURISTICS,
  type AlgorithmId,
  type Heuristic,
  type Order,
} from '../../../../src-shared/lab/ids.ts';
import { SAMPLES, type Sample } from '../../../../src-shared/lab/samples.ts';
import type { Setup } from '../../../../src-shared/lab/search.ts';
import type { BoardText } from '../../../../src-shared/puzzle/board-text.ts';
import type { GridString } from '../../../../src-shared/puzzle/grid.ts';
import { recipeOf } from '../../../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../../../src-shared/puzzle/levels.ts';
import { isClassic } from '../../../../src-shared/puzzle/rules.ts';
import { paragraph, t } from '../../../../src-shared/text/index.ts';
import { kindName } from '../../../../src-shared/text/kinds.ts';
import { message, verbatim } from '../../../../src-shared/text/message.ts';
import { call } from '../../../services/api.ts';
import { toast } from '../../../ui/toasts.svelte.ts';
import { puzzlesFrom, type NamedPuzzle, type PuzzleSet } from './files.ts';

export type Mode = 'watch' | 'race' | 'compare';

/** Where the puzzle came from, which is where the next one comes from. */
type Source =
  | { readonly kind: 'sample'; readonly sample: Sample }
  | { readonly kind: 'file'; readonly file: PuzzleSet; readonly index: number }
  | { readonly kind: 'generated'; readonly level: Level; readonly puzzle: GridString }
  | ({ readonly kind: 'given' } & NamedPuzzle);

export const SAMPLE_LIST: readonly Sample[] = Object.values(SAMPLES);

class Choices {
  mode = $state<Mode>('watch');
  source = $state.raw<Source>({ kind: 'sample', sample: SAMPLES.firstSteps });
  algorithm = $state<AlgorithmId>('backtracking');
  racers = $state.raw<readonly AlgorithmId[]>(['backtracking', 'forward-checking', 'heuristics']);
  heuristics = $state.raw<readonly Heuristic[]>(HEURISTICS);
  order = $state<Order>('reading');
  seed = $state(1);
  budget = $state(DEFAULT_BUDGET);
  /** An index into SPEEDS. */
  speed = $state(2);
  /** What Watch shows beside the board, where there is room for only one. */
  beside = $state<'code' | 'tree'>('code');
  showsHeat = $state(false);
  isGenerating = $state(false);

  get current(): NamedPuzzle {
    const { source } = this;
    if (source.kind === 'sample') return source.sample;
    if (source.kind === 'file') return source.file.puzzles[source.index];
    if (source.kind === 'given') return source;
    return {
      name: message('lab.generated', { level: message(`level.${source.level}`) }),
      puzzle: source.puzzle,
    };
  }

  /** The line above the boards. */
  get caption(): string {
    const { name } = this.current;
    return this.showsHeat ? t('lab.heatCaption', { name }) : t(name);
  }

  /** The run that a comparison with these choices would make first. */
  setupOf(algorithm: AlgorithmId): Setup {
    const { current, heuristics, order, seed, budget } = this;
    return {
      puzzle: current.puzzle,
      algorithm,
      heuristics,
      order,
      seed: seedOfRun(seed, 1),
      budget,
    };
  }

  /** Chooses the algorithm and order that the sample's lesson speaks of. */
  loadSample(sample: Sample): void {
    this.source = { kind: 'sample', sample };
    this.algorithm = sample.algorithm;
    this.heuristics = HEURISTICS;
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

  /** Says whether it could be taken. */
  take({ givens, rules, name }: Pick<BoardText, 'givens' | 'rules' | 'name'>): boolean {
    if (rules && !isClassic(rules)) {
      toast(t('lab.classicOnly', { kind: kindName(recipeOf(rules)) }));
      return false;
    }
    this.source = {
      kind: 'given',
      name: name ? verbatim(name) : message('lab.yourPuzzle'),
      puzzle: givens,
    };
    return true;
  }

  async takeFromSolve(): Promise<void> {
    const { board } = await call('solve.draft');
    const { givens, rules } = board;
    if (!/[^.]/.test(givens) && !rules?.cages?.length) return toast(t('lab.solveIsEmpty'));
    // The Lab gives the solution away.
    if (this.take(board)) await call('play.solutionSeen', { givens });
  }

  /** Asks for a file, unless some were dropped or pasted. */
  async openFile(offered?: readonly File[]): Promise<void> {
    const file = await puzzlesFrom(offered);
    if (file?.remarks.length) toast(paragraph(file.remarks));
    if (file) this.source = { kind: 'file', file, index: 0 };
  }

  /** The next sample, the file's next puzzle and then another file, or else a generated one. */
  async next(): Promise<void> {
    const { source } = this;
    if (source.kind === 'sample') {
      const index = (SAMPLE_LIST.indexOf(source.sample) + 1) % SAMPLE_LIST.length;
      this.source = { kind: 'sample', sample: SAMPLE_LIST[index] };
    } else if (source.kind === 'file') {
      if (source.index + 1 < source.file.puzzles.length)
        this.source = { ...source, index: source.index + 1 };
      else await this.openFile();
    } else {
      await this.generate(source.kind === 'generated' ? source.level : 'medium');
    }
  }
}

/** What the user has chosen in the Lab. It outlasts a visit. */
export const choices = new Choices();
