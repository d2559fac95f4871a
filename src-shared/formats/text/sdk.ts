import { message } from '../../text/message.ts';
import { digitsIn, isPartOf, withProgress, withSolution } from '../position.ts';
import { problem, type Reading, type ReadPuzzle } from '../reading.ts';
import { maskIn } from '../symbols.ts';
import type { PuzzleMerger } from './puzzle-merger.ts';

const SECTION = /^\s*\[([a-z ]{3,30})\]\s*$/i;
const sectionOf = (text: string): string | undefined => SECTION.exec(text)?.[1].toLowerCase();

/** The sections of an .sdk file: several look like grids, but they describe one puzzle. */
export class SdkSections {
  private readonly merger: PuzzleMerger;
  private section: string | undefined;
  private marks: string[][] = [];
  private marksLine = 0;

  constructor(merger: PuzzleMerger) {
    this.merger = merger;
  }

  get isOpen(): boolean {
    return this.section !== undefined;
  }

  /** Until one of these sections, a word in brackets is only a heading. */
  opens(text: string): boolean {
    const section = sectionOf(text);
    return (
      section !== undefined && (this.isOpen || ['puzzle', 'state', 'pencilmarks'].includes(section))
    );
  }

  open(text: string): void {
    this.close();
    this.section = sectionOf(text);
    if (this.section === 'puzzle') this.merger.flush();
  }

  close(): void {
    const rows = this.marks.splice(0);
    if (rows.length === 0) return;
    const line = this.marksLine;
    this.merger.amend((puzzle) => {
      if (puzzle.givens.length !== 81) return puzzle;
      if (rows.length !== 9 || rows.some((row) => row.length !== 9)) {
        return problem(message('reader.badPencilMarks', { line }), line, puzzle.givens);
      }
      const marks = Uint16Array.from(rows.flat(), maskIn);
      return { ...puzzle, ...withProgress(puzzle.givens, digitsIn(puzzle), marks) };
    });
  }

  /** Takes the lines of every section that holds no grid of digits. */
  takeLine(text: string, line: number): boolean {
    if (!this.section || ['puzzle', 'state', 'solution'].includes(this.section)) return false;
    if (this.section === 'pencilmarks' && this.marks.length <= 9 && text.trim()) {
      if (this.marks.length === 0) this.marksLine = line;
      this.marks.push(text.split(',', 10));
    }
    return true;
  }

  /** Takes a grid that is the puzzle's state or its solution. */
  takeGrid(reading: Reading): boolean {
    if (reading.kind === 'problem' || !this.section || this.section === 'puzzle') return false;
    this.merger.amend((puzzle) => this.withLayer(puzzle, reading));
    return true;
  }

  private withLayer(puzzle: ReadPuzzle, { givens: digits, line }: ReadPuzzle): Reading {
    const { givens } = puzzle;
    if (this.section === 'solution') {
      return withSolution(puzzle, digits);
    }
    const overGivens = digits.map((digit, cell) => (givens[cell] ? digit : 0));
    if (isPartOf(overGivens, givens)) return { ...puzzle, ...withProgress(givens, digits) };
    return problem(
      message('reader.stateChangesGiven', { line }),
      line,
      puzzle.rules ? undefined : givens,
    );
  }
}
