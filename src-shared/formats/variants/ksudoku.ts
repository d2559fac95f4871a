import { Parser } from 'htmlparser2';
import { Failure } from '../../failure.ts';
import { isSudokuSize } from '../../puzzle/rules.ts';
import { message } from '../../text/message.ts';
import { joined, textOf, type Sink } from '../bytes.ts';
import { LIMITS, MEGABYTE } from '../limits.ts';
import { withProgress, withSolution } from '../position.ts';
import { problem, type PackedPuzzles, type Reading, type ReadPuzzle } from '../reading.ts';
import { allCages, cellWithin, labelledCage, withCages } from './cages.ts';
import { readSquare } from './sizes.ts';
import {
  faultIn,
  unsupportedRule,
  unsupportedWordIn,
  rulesOfHouses,
  wrongLengthFor,
} from './stated-rules.ts';

interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  text: string;
}

/** The operators of a cage that adds up, and of a single cell. The others are Mathdoku's. */
const ADDING = ['4', '0'];

/** Plays the saved moves. Each sets one cell to a clue, a digit or a row of flags for its notes. */
function afterMoves(
  puzzle: ReadPuzzle,
  moves: readonly Element[],
  turned: (index: number) => number,
): ReadPuzzle {
  const size = Math.sqrt(puzzle.givens.length);
  const givens = puzzle.givens.slice();
  const digits = new Uint8Array(givens.length);
  const notes = new Uint16Array(givens.length);
  for (const { index, value, given, markers = '' } of moves.map((move) => move.attributes)) {
    const cell = turned(Number(index));
    const digit = Number(value) >= 1 && Number(value) <= size ? Number(value) : 0;
    (given === 'true' ? givens : digits)[cell] = digit;
    notes[cell] = parseInt([...markers.slice(0, size)].reverse().join(''), 2) & (2 ** size - 1);
  }
  return { ...puzzle, ...withProgress(givens, digits, notes) };
}

function readKSudoku(elements: readonly Element[]): Reading {
  const line = 1;
  const all = (name: string): Element[] => elements.filter(({ tag }) => tag === name);
  const graph = all('graph').at(0)?.attributes ?? {};
  const kind = unsupportedWordIn(`${graph.type} ${graph['specific-type']}`);
  if (kind) return unsupportedRule(kind, line);
  const size = Number(graph.order);
  if (!size || all('values').length === 0) return problem(message('variant.shapeOnly'), line);
  const fault = isSudokuSize(size) ? undefined : faultIn({ size }, line);
  if (fault) return fault;

  // Cells go column by column, and `b` is 1.
  const turned = (index: number): number =>
    cellWithin(size, index % size, Math.floor(index / size));
  const cellsOf = ({ text }: Element): number[] =>
    (text.match(/\d+/g) ?? []).map(Number).map(turned);
  const groups = all('sudokugroups');
  const hasBoxes =
    graph.type !== 'custom' || groups.some(({ attributes }) => attributes.withblocks !== '0');
  const houses = all('clique').map(cellsOf);
  const isOneGrid =
    groups.length <= 1 && [graph.sizeX, graph.sizeY].every((side) => Number(side ?? size) === size);
  const rules = isOneGrid ? rulesOfHouses({ size }, houses, hasBoxes) : undefined;
  if (!rules) return unsupportedRule(graph.name ?? graph['specific-type'] ?? 'custom', line);

  const gridAt = (tag: string): Reading => {
    const text = all(tag).at(0)?.text.replace(/\s/g, '') ?? '';
    if (text.length !== size * size) return wrongLengthFor(size, text.length, line);
    const symbols = Array.from(text, (_, cell) => text[turned(cell)]);
    return readSquare(
      symbols.map((symbol) => (/[b-z]/.test(symbol) ? `${parseInt(symbol, 36) - 10}` : symbol)),
      line,
    );
  };
  const cages = allCages(
    all('cage').map((cage) =>
      ADDING.includes(cage.attributes.operator ?? '4')
        ? labelledCage(cage.attributes.value, cellsOf(cage), line)
        : unsupportedRule('Mathdoku', line),
    ),
  );
  if (/killer/i.test(`${graph['specific-type']}`) && all('cage').length === 0) {
    return unsupportedRule('cages', line);
  }
  const [start, solved] = [withCages(gridAt('values'), rules, cages), gridAt('solution')];
  if (start.kind === 'problem') return start;
  const puzzle = afterMoves(start, all('simple-event'), turned);
  return solved.kind === 'puzzle' ? withSolution(puzzle, solved.givens) : puzzle;
}

/** A game saved by KSudoku. */
export class KSudokuSink implements Sink {
  private readonly output: (Reading | PackedPuzzles)[];
  private readonly pieces: Uint8Array[] = [];
  private readonly elements: Element[] = [];
  private readonly parser: Parser;
  private size = 0;

  constructor(output: (Reading | PackedPuzzles)[]) {
    this.output = output;
    this.parser = new Parser(
      {
        onopentag: (tag, attributes) => this.elements.push({ tag, attributes, text: '' }),
        ontext: (text) => {
          const last = this.elements.at(-1);
          if (last) last.text += text;
        },
      },
      { xmlMode: true },
    );
  }

  push(bytes: Uint8Array): void {
    this.size += bytes.length;
    if (this.size > LIMITS.ksudokuBytes) {
      throw new Failure(
        'invalid',
        message('variant.ksudokuTooLarge', { megabytes: LIMITS.ksudokuBytes / MEGABYTE }),
      );
    }
    this.pieces.push(bytes.slice());
  }

  end(): void {
    // Whole, since the parser reads a broken tag differently when it comes in pieces.
    this.parser.end(textOf(joined(this.pieces)));
    this.output.push(readKSudoku(this.elements));
  }
}
