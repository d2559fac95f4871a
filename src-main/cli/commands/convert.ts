import { resolve } from 'node:path';
import { boardTextOf } from '../../../src-shared/formats/board-text.ts';
import { extrasOf, lossesIn } from '../../../src-shared/formats/losses.ts';
import {
  unpacked,
  type Reading,
  type ReadPuzzle,
  type PackedPuzzles,
} from '../../../src-shared/formats/reading.ts';
import { recordOf } from '../../../src-shared/formats/record-line.ts';
import { refusalIn, WRITERS, type Writer } from '../../../src-shared/formats/write.ts';
import { boardSvg } from '../../../src-shared/print/svg.ts';
import type { Message } from '../../../src-shared/text/message.ts';
import { parsedChunks } from '../input/readings.ts';
import { sourcesOf } from '../input/sources.ts';
import type { VariantOptions } from '../input/variant.ts';
import { english } from '../output/english.ts';
import { BAD_INPUT } from '../output/exit-status.ts';
import { gridLines } from '../output/grid-bytes.ts';
import { print, printError, printMessage } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { save } from '../output/save.ts';
import { isTerminal } from '../output/terminal.ts';
import { usageError } from '../output/usage-error.ts';
import { jsonLine, type ViewOptions } from '../output/view.ts';
import { formatFor, isPicture, type Format } from './convert-format.ts';

interface Options extends ViewOptions, VariantOptions {
  readonly to?: string;
  readonly output?: string;
}

type Group = readonly (ReadPuzzle | PackedPuzzles)[];
type Groups = AsyncIterable<Group>;
type Piece = string | Uint8Array;

const positionsIn = (group: Group): ReadPuzzle[] => [...unpacked(group)] as ReadPuzzle[];

const countIn = (group: Group): number =>
  group.reduce((sum, item) => sum + (item.kind === 'packed' ? item.cells.length / 81 : 1), 0);

const jsonOf = ({ givens, rules }: ReadPuzzle): string => jsonLine(recordOf(givens, rules));

/** The puzzles whose rules the format can hold. The others are named, as bad lines are. */
async function heldBy(
  format: Format,
  readings: readonly (Reading | PackedPuzzles)[],
): Promise<Group> {
  const group: Group[number][] = [];
  for (const reading of readings) {
    if (reading.kind === 'problem') continue;
    const refusal =
      reading.kind === 'puzzle' && !isPicture(format) && refusalIn(WRITERS[format], reading.rules);
    if (refusal) printError(`Line ${reading.line}: ${await english(refusal)}`);
    else group.push(reading);
  }
  return group;
}

async function onlyOne(groups: Groups, format: Format): Promise<ReadPuzzle | undefined> {
  const found: ReadPuzzle[] = [];
  for await (const group of groups) {
    if (found.push(...positionsIn(group).slice(0, 2)) > 1) {
      const advice = 'Use line, sdm, csv-table or opensudoku for several, or nonet print.';
      throw usageError(`The ${format} format holds one puzzle. ${advice}`);
    }
  }
  return found.at(0);
}

async function* written(groups: Groups | Group[], writer: Writer): AsyncGenerator<Piece> {
  let count = 0;
  const losses = new Map<string, Message>();
  for await (const group of groups) {
    if (writer === WRITERS.line && group.every((item) => item.kind === 'packed')) {
      yield gridLines(Buffer.concat(group.map(({ cells }) => cells)));
      continue;
    }
    const positions = positionsIn(group);
    const head = count === 0 ? (writer.head ?? '') : '';
    yield head + positions.map((position) => writer.entry(position, count++)).join('');
    for (const extras of positions.map(extrasOf)) {
      // Whoever asks for bare lines expects no names.
      const names = extras.names && writer !== WRITERS.line;
      for (const loss of lossesIn(writer, { ...extras, names })) losses.set(loss.id, loss);
    }
  }
  if (count > 0 && writer.tail) yield writer.tail;
  for (const loss of losses.values()) printMessage(await english(loss));
}

/** The new file, a piece at a time. It is empty if no puzzle was read. */
async function* converted(groups: Groups, format: Format): AsyncGenerator<Piece> {
  if (!isPicture(format) && WRITERS[format].holdsMany)
    return yield* written(groups, WRITERS[format]);
  const position = await onlyOne(groups, format);
  if (!position) return;
  if (!isPicture(format)) return yield* written([[position]], WRITERS[format]);
  const board = boardTextOf(position);
  yield format === 'svg'
    ? boardSvg(board)
    : (await import('../../features/print/png.ts')).boardPng(board);
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const { json } = options;
  const output = options.output === '-' ? undefined : options.output;
  const format = formatFor(options.to, output);
  if (output === undefined && format !== 'line' && json) {
    throw usageError(
      `With --json, --to ${format} needs a file to write to. Name one with --output.`,
    );
  }
  if (output === undefined && format === 'png' && isTerminal('stdout')) {
    throw usageError('A terminal cannot show a PNG. Name a file with --output.');
  }
  const sources = sourcesOf(inputs, options);
  const progress = startProgress();
  let count = 0;

  async function* groups(): Groups {
    for await (const { readings, shareAt } of parsedChunks(sources)) {
      const group = await heldBy(format, readings);
      if (group.length === 0) continue;
      if (json) await print(positionsIn(group).map(jsonOf).join(''));
      yield group;
      count += countIn(group);
      progress.advance(countIn(group), shareAt(1));
    }
    if (output === undefined) return;
    const inPlace = inputs.some((input) => resolve(input) === resolve(output));
    if (count === 0 || (inPlace && process.exitCode === BAD_INPUT)) {
      const reason =
        count === 0
          ? 'there was no puzzle to write'
          : 'the lines that could not be read would be lost';
      throw usageError(`${output} was not written: ${reason}.`);
    }
  }

  const pieces = converted(groups(), format);
  if (output !== undefined) await save(output, pieces);
  else for await (const piece of pieces) if (!json) await print(piece);
  progress.finish();
}
