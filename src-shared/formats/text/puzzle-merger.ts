import { bitOf } from '../../puzzle/candidates.ts';
import type { Grid } from '../../puzzle/grid.ts';
import { completes, digitsIn, isPartOf, withCandidates } from '../position.ts';
import type { ParsedPuzzle, Reading, ReadPuzzle, PackedPuzzles } from '../reading.ts';
import { leadsToSolution, SOLUTION_WORD } from '../solutions.ts';
import { joinedWithMap } from '../variants/region-map.ts';
import type { Heading } from './heading.ts';

/** How far back the puzzle of an answer at the end of a sheet is looked for. */
const REMEMBERED_GRIDS = 500;

/** Simple Sudoku's givens, progress (if any) and candidates as one position. */
function withPencilMarks(
  puzzle: ReadPuzzle,
  progress: Grid | undefined,
  marks: ReadPuzzle,
): ReadPuzzle {
  const lone = digitsIn(marks);
  const listed = Uint16Array.from(lone, (digit, cell) =>
    digit ? bitOf(digit) : (marks.notes?.[cell] ?? 0),
  );
  return { ...puzzle, ...withCandidates(puzzle.givens, progress ?? lone, listed) };
}

function lastPuzzleIn(item: Reading | PackedPuzzles): ParsedPuzzle | undefined {
  if (item.kind === 'packed') return { givens: item.cells.subarray(-81) };
  return item.kind === 'puzzle' ? item : undefined;
}

/** Holds a grid back until the next shows whether it is the same puzzle, solved or further on. */
export class PuzzleMerger {
  private readonly output: (Reading | PackedPuzzles)[];
  /** A grid, and perhaps a second that holds all its digits. */
  private held: ReadPuzzle[] = [];
  private last: ParsedPuzzle | undefined;
  private readonly earlierGrids: ParsedPuzzle[] = [];

  constructor(output: (Reading | PackedPuzzles)[], earlier?: Reading | PackedPuzzles) {
    this.output = output;
    this.last = earlier && lastPuzzleIn(earlier);
  }

  takeRecord(item: Reading | PackedPuzzles, text = ''): void {
    this.flush();
    const earlier = this.last;
    this.last = lastPuzzleIn(item);
    const isLabelledSolution =
      item.kind === 'puzzle' && earlier && completes(item.givens, earlier) && leadsToSolution(text);
    if (!isLabelledSolution) this.output.push(item);
  }

  takeGrid(reading: Reading, heading?: Heading): void {
    if (reading.kind === 'problem') return this.takeRecord(reading);
    const last = this.held.at(-1);
    const jigsaw = last && joinedWithMap(last, reading);
    if (jigsaw) return this.amend(() => jigsaw);
    if (!heading?.startsPuzzle && this.join(reading, heading !== undefined)) return;
    this.flush();
    if (this.isAnswer(reading.givens, heading)) return;
    if (this.earlierGrids.push(reading) > REMEMBERED_GRIDS) this.earlierGrids.shift();
    this.held = [heading?.name ? { ...reading, name: heading.name } : reading];
  }

  /** Changes the puzzle that is held, if there is one. */
  amend(change: (puzzle: ReadPuzzle) => Reading): void {
    const puzzle = this.held.pop();
    if (!puzzle) return;
    const changed = change(puzzle);
    if (changed.kind === 'puzzle') this.held.push(changed);
    else this.takeRecord(changed);
  }

  /**
   * Changes the latest puzzle, held or not. A puzzle on one line is not held, so that a typed one is
   * answered at once. False, if it has been handed on already.
   */
  amendLatest(change: (puzzle: ReadPuzzle) => Reading): boolean {
    if (this.held.length === 0 && this.last) {
      const item = this.output.pop();
      if (!item) return false;
      if (item.kind === 'puzzle') this.held.push(item);
      else if (item.kind === 'problem') this.output.push(item);
      else {
        const cells = item.cells.subarray(0, -81);
        if (cells.length > 0) this.output.push({ ...item, cells });
        const line = item.line + cells.length / 81;
        this.held.push({ kind: 'puzzle', line, givens: item.cells.slice(-81) });
      }
    }
    this.amend(change);
    return true;
  }

  flush(): void {
    if (this.held.length === 0) return;
    this.last = this.held.at(-1);
    this.output.push(...this.held.splice(0));
  }

  private isAnswer(grid: Grid, heading?: Heading): boolean {
    return (
      SOLUTION_WORD.test(heading?.name ?? '') &&
      this.earlierGrids.some((puzzle) => completes(grid, puzzle))
    );
  }

  private join(next: ReadPuzzle, hasHeading: boolean): boolean {
    const last = this.held.at(-1);
    if (!last || last.solution || next.placed) return false;
    if (completes(next.givens, last)) {
      this.amend((puzzle) => ({ ...puzzle, solution: next.givens }));
      return true;
    }
    if (
      hasHeading ||
      last.rules ||
      last.notes ||
      last.placed ||
      !isPartOf(last.givens, next.givens)
    )
      return false;
    const [first, second] = this.held as [ReadPuzzle, ReadPuzzle?];
    if (next.notes) this.held = [withPencilMarks(first, second?.givens, next)];
    else if (second) return false;
    else this.held.push(next);
    return true;
  }
}
