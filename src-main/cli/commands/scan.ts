import { createReadStream } from 'node:fs';
import { Failure } from '../../../src-shared/failure.ts';
import { lineOf, recordOf } from '../../../src-shared/formats/record-line.ts';
import { cellName } from '../../../src-shared/puzzle/cells.ts';
import { reasonOf } from '../../../src-shared/text/message-error.ts';
import { gridOf } from '../../../src-shared/puzzle/grid.ts';
import { MOST_BYTES } from '../../../src-shared/scan/image-file.ts';
import { judgeOf } from '../../../src-shared/scan/judge.ts';
import { verbatim } from '../../../src-shared/text/message.ts';
import { scanImage, type GridOnPage } from '../../features/scan/scan-image.ts';
import { fileErrorCause } from '../../files/file-error.ts';
import { expandArgument } from '../input/sources.ts';
import { english, listed } from '../output/english.ts';
import { IMPROPER, raiseExitStatus } from '../output/exit-status.ts';
import { printError, print, printMessage } from '../output/print.ts';
import { startProgress } from '../output/progress.ts';
import { printable, jsonLine, paint, viewOf, type ViewOptions } from '../output/view.ts';
import { drawnGrid } from '../results/drawn-grid.ts';
import { namedDoubt, printDoubtText, verdictOnReading } from '../results/scan-text.ts';

interface Options extends ViewOptions {
  readonly all?: boolean;
  readonly page?: number;
  readonly handwriting?: boolean;
}

/** Stops just past the limit, which is enough for the photo reader to refuse the file. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      if ((size += chunk.length) > MOST_BYTES) break;
    }
  } catch (error) {
    throw new Failure(
      'file',
      verbatim(`It could not be read: ${await english(fileErrorCause(error))}.`),
    );
  }
  return new Uint8Array(Buffer.concat(chunks));
}

async function show(file: string, reading: GridOnPage, options: Options): Promise<void> {
  const { rules, puzzle, attempt, doubts, printDoubts, page } = reading;
  const view = viewOf(options);
  const { layout } = judgeOf(rules);
  const givens = gridOf(puzzle);
  const marked = [...new Set(doubts.map(({ cell }) => cell))];
  const doubtful = marked.map((cell) => cellName(layout, cell));
  const notes = reading.notes.map(({ cell }) => cellName(layout, cell));
  const { status, sentence } = await verdictOnReading(givens, rules);
  if (status !== 'unique') raiseExitStatus(IMPROPER);
  if (view.form === 'json') {
    const doubtfulPrint =
      printDoubts.length > 0 ? printDoubts.map((doubt) => namedDoubt(layout, doubt)) : undefined;
    const warning = status === 'unique' ? undefined : sentence;
    const record = recordOf(givens, rules);
    return print(
      jsonLine({ file, ...record, attempt, doubtful, doubtfulPrint, notes, status, warning, page }),
    );
  }

  const source = page ? `${file}, page ${page}` : file;
  const unclear = [...doubtful, ...printDoubts.map((doubt) => printDoubtText(layout, doubt))];
  const advice = unclear.length > 0 ? `Compare with the photo: ${listed(unclear)}.` : '';
  if (view.form === 'lines') {
    if (status !== 'unique') printMessage(`${source}: ${sentence}`);
    if (advice) printMessage(`${source}: ${advice}`);
    return print(`${lineOf(gridOf(options.handwriting ? attempt : puzzle), rules)}\n`);
  }
  const grid = drawnGrid(view, { givens, rules: layout.rules, entries: gridOf(attempt), marked });
  const heading = paint(view, 'strong', printable(source));
  const verdict = paint(view, status === 'unique' ? 'good' : 'bad', sentence);
  return print(`${heading}\n${grid}${verdict}\n${advice && `${advice}\n`}\n`);
}

async function gridsIn(file: string, options: Options): Promise<readonly GridOnPage[]> {
  try {
    const pages = options.page ?? (options.all ? 'all' : undefined);
    const grids = await scanImage(await bytesOf(file), pages);
    if (options.all || grids.length === 1) return grids;
    printMessage(
      `${file}: There are ${grids.length} grids, and this is the main one. Add --all to read them all.`,
    );
    return grids.slice(0, 1);
  } catch (error) {
    const reason = await english(reasonOf(error));
    printError(`${file}: ${reason}`);
    if (options.json) await print(jsonLine({ file, error: reason }));
    return [];
  }
}

export async function run(inputs: readonly string[], options: Options): Promise<void> {
  const files = inputs.flatMap(expandArgument);
  const progress = startProgress('image');
  for (const [index, file] of files.entries()) {
    for (const grid of await gridsIn(file, options)) await show(file, grid, options);
    progress.advance(1, (index + 1) / files.length);
  }
  progress.finish();
}
