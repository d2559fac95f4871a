import { Failure } from '../failure.ts';
import { message } from '../text/message.ts';
import { readHodokuLine } from './hodoku.ts';
import { readJsonLine, STATES_RULES } from './json-text.ts';
import { readLinks } from './links.ts';
import { badRecord } from './problems.ts';
import { problem, type Problem, type Reading, type PackedPuzzles } from './reading.ts';
import { inPlainSymbols } from './symbols.ts';
import { Block } from './text/block.ts';
import { withHyphens, withoutSender } from './text/chat.ts';
import {
  areInBlanks,
  eliminationsIn,
  NAMES_CELLS,
  withEliminations,
  withEliminationsBeside,
} from './text/eliminations.ts';
import { LineJoiner } from './text/line-joiner.ts';
import { gridTextOf, isComment, isEmptyLine, isTiny } from './text/grid-line.ts';
import { headingAfter, type Heading } from './text/heading.ts';
import { PuzzleMerger } from './text/puzzle-merger.ts';
import { readCutRecord, readRecord } from './text/record.ts';
import { SdkSections } from './text/sdk.ts';
import { Skimmer } from './text/skimmer.ts';
import {
  columnsOf,
  fillsPuzzleColumn,
  isIndexedHeader,
  isNamedRow,
  isTotalRow,
  labelled,
  recordInRow,
  withoutIndex,
  withoutOtherColumns,
  type Columns,
} from './text/table.ts';
import { lacksPuzzle, type RowAbove } from './text/table-shape.ts';
import { LEGEND, underLegend } from './variants/drawings.ts';
import { readKillerString } from './variants/killer-strings.ts';
import { LetteredRows } from './variants/lettered-rows.ts';
import { readSoloId } from './variants/solo.ts';

const MOST_BINARY_LINES = 20;

/** Sorts each line into a record, a part of a grid or a heading, and hands it on. */
export class TextReader {
  private readonly merger: PuzzleMerger;
  private readonly sections: SdkSections;
  private readonly block = new Block((reading, heading) => {
    if (!this.sections.takeGrid(reading)) this.merger.takeGrid(reading, heading);
  });
  private readonly lettered = new LetteredRows(
    (grid) => {
      const { heading } = this;
      this.endBlock();
      this.merger.takeGrid(grid, heading);
    },
    (raw, line) => this.sort(raw, line),
  );
  private readonly joiner = new LineJoiner((raw, line) =>
    this.lettered.take(raw, inPlainSymbols(raw), line),
  );
  private readonly skimmer = new Skimmer((raw, line) => this.split(raw, line));
  private heading: Heading | undefined;
  private columns: Columns | undefined;
  private isIndexed = false;
  private isAtStart: boolean;
  private binaryLines = 0;
  /** The line before, if it was a record or a table's header. */
  private above: RowAbove | undefined;

  /** `earlier` is the last item of the input so far, if it is not read from its start. */
  constructor(output: (Reading | PackedPuzzles)[], earlier?: PackedPuzzles | Problem) {
    this.isAtStart = !earlier;
    this.merger = new PuzzleMerger(output, earlier);
    this.sections = new SdkSections(this.merger);
  }

  /** In a `[State]` section, even a bare line is not a puzzle of its own. */
  get takesRuns(): boolean {
    return !this.sections.isOpen;
  }

  takeWhole(item: PackedPuzzles | Reading): void {
    this.flushLines();
    this.endBlock();
    this.above = undefined;
    this.merger.takeRecord(item);
  }

  takeLine(raw: string, line: number): void {
    if (raw.includes('\0')) this.refuseBinaryLine(line);
    else if (this.columns) this.split(raw, line);
    else this.skimmer.take(raw, line);
  }

  end(): void {
    this.flushLines();
    this.block.flush();
    this.sections.close();
    this.merger.flush();
  }

  private flushLines(): void {
    this.skimmer.flush();
    this.joiner.flush();
    this.lettered.flush();
  }

  private split(raw: string, line: number): void {
    if (isTiny(raw)) return this.joiner.take(raw, line, this.columns?.delimiter);
    for (const part of raw.split(/[\v\u0085\u2028\u2029]/)) {
      this.joiner.take(withHyphens(withoutSender(part)), line, this.columns?.delimiter);
    }
  }

  private sort(raw: string, line: number): void {
    const text = inPlainSymbols(raw);
    const { above } = this;
    this.above = undefined;
    if (isEmptyLine(text) || isTotalRow(text)) return this.block.addGap();
    if (isComment(text) && !this.isRowOfTable(raw, text, line, above)) {
      this.columns = (/^#\S*[,;\t]/.test(text) ? columnsOf(raw) : undefined) ?? this.columns;
      this.heading = headingAfter(this.heading, raw);
      return this.block.addGap();
    }
    if (this.sections.opens(text)) {
      this.block.flush();
      return this.sections.open(text);
    }
    if (this.sections.takeLine(text, line)) return;

    const fields = this.isIndexed ? withoutIndex(text) : withoutOtherColumns(text, this.columns);
    const record = !isTiny(text) && this.recordOn(raw, fields, line);
    if (record) return this.takeRecord(record, text);
    if (this.takeEliminations(text, line)) return;
    if (above && lacksPuzzle(text, above, this.columns)) {
      this.above = above;
      return this.merger.takeRecord(readCutRecord(text, line) ?? badRecord(line));
    }
    const gridText = gridTextOf(text);
    if (gridText !== undefined) {
      this.block.add({
        text: gridText,
        number: line,
        heading: this.heading,
        isFirst: this.isAtStart,
      });
      this.isAtStart = false;
      this.heading = undefined;
      return;
    }
    const cut = readCutRecord(text, line) ?? this.faultInHeading(text, line);
    if (cut) {
      this.endBlock();
      return this.merger.takeRecord(cut);
    }
    this.block.flush();
    if (LEGEND.test(text)) return this.merger.amend((puzzle) => underLegend(puzzle, text));
    this.heading = headingAfter(this.heading, raw);
    const columns = columnsOf(raw);
    this.columns = columns ?? this.columns;
    if (columns) this.above = { text, isHeader: true };
    this.isIndexed = isIndexedHeader(text);
  }

  private recordOn(raw: string, text: string, line: number): Reading[] | undefined {
    const json = readJsonLine(recordInRow(raw, this.columns) ?? raw, line);
    if (json) return json;
    const position =
      readHodokuLine(text, line) ?? readKillerString(text, line) ?? readSoloId(text, line);
    if (position) return this.columns ? labelled([position], raw, this.columns) : [position];
    const links = readLinks(text, line);
    if (links.length > 0) return this.columns ? labelled(links, raw, this.columns) : links;
    const record = readRecord(text, line);
    const [only] = record?.length === 1 ? record : [];
    const reduced =
      only?.kind === 'puzzle' && text.length > 84 && withEliminationsBeside(only, text);
    if (reduced) return [reduced];
    return record && labelled(record, raw, this.columns);
  }

  /** Those under a puzzle. Three codes of three digits would be the first row of the next grid. */
  private takeEliminations(text: string, line: number): boolean {
    const isNamed = NAMES_CELLS.test(text);
    const areCodes = this.block.endsWithGrid && /^\d{3}[ ,]+\d{3}\b/.test(text);
    const removed = (isNamed || areCodes) && eliminationsIn(text);
    if (!removed || (areCodes && removed.length === 3)) return false;
    this.block.flush();
    const isTaken = this.merger.amendLatest((puzzle) =>
      isNamed || areInBlanks(puzzle, removed) ? withEliminations(puzzle, removed) : puzzle,
    );
    if (!isTaken) this.merger.takeRecord(problem(message('reader.lateDeletions', { line }), line));
    return true;
  }

  /** A row that starts with `#1` or with a spreadsheet's `#REF!` is no comment. */
  private isRowOfTable(raw: string, text: string, line: number, above?: RowAbove): boolean {
    if (above && /^#(\d|[A-Z/0]+[!?]|N\/A)/.test(text) && lacksPuzzle(text, above, this.columns))
      return true;
    if (isNamedRow(text) || fillsPuzzleColumn(text, this.columns)) return true;
    const record = /^#\d+[^,;\t]*[,;\t]/.test(text) ? this.recordOn(raw, text, line) : undefined;
    return record?.some(({ kind }) => kind === 'puzzle') === true;
  }

  /** What would be lost if this line passed for a heading. */
  private faultInHeading(text: string, line: number): Problem | undefined {
    if (fillsPuzzleColumn(text, this.columns)) return badRecord(line);
    const statesRules = /^\s*"/.test(text) && STATES_RULES.test(text) && !/classic/i.test(text);
    return statesRules ? problem(message('variant.damagedRecord', { line }), line) : undefined;
  }

  private takeRecord(record: readonly Reading[], text: string): void {
    const heading = this.heading;
    this.endBlock();
    this.above = { text, isHeader: false };
    for (const reading of record) {
      if (this.sections.takeGrid(reading)) continue;
      if (this.sections.isOpen) this.merger.takeGrid(reading, heading);
      else this.merger.takeRecord(reading, text);
    }
  }

  private endBlock(): void {
    this.block.flush();
    this.isAtStart = false;
    this.heading = undefined;
  }

  private refuseBinaryLine(line: number): void {
    if (++this.binaryLines > MOST_BINARY_LINES) {
      throw new Failure('invalid', message('reader.binaryByLine', { line }));
    }
    this.takeWhole(problem(message('reader.binaryLine', { line }), line));
  }
}
