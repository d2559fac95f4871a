import { createReadStream } from 'node:fs';
import { engineFor } from '../../../src-shared/engines.ts';
import { Failure } from '../../../src-shared/failure.ts';
import { reasonOf } from '../../../src-shared/text/message-error.ts';
import { gridOf } from '../../../src-shared/puzzle/grid.ts';
import { cellName, CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { CLASSIC_RULES } from '../../../src-shared/puzzle/rules.ts';
import { MOST_BYTES } from '../../../src-shared/scan/image-file.ts';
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
import { verdictLine, verdictSentence } from '../results/verdict-text.ts';

interface Options extends ViewOptions {
  readonly all?: boolean;
  readonly page?: number;
  readonly handwriting?: boolean;
}

const engine = engineFor(CLASSIC_RULES);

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

function show(
  file: string,
  { puzzle, attempt, notes: noted, doubts, page }: GridOnPage,
  options: Options,
): Promise<void> {
  const view = viewOf(options);
  const givens = gridOf(puzzle);
  const marked = [...new Set(doubts.map(({ cell }) => cell))];
  const doubtful = marked.map((cell) => cellName(CLASSIC, cell));
  const notes = noted.map(({ cell }) => cellName(CLASSIC, cell));
  const { status } = engine.verdictOf(givens);
  if (status !== 'unique') raiseExitStatus(IMPROPER);
  if (view.form === 'json')
    return print(jsonLine({ file, puzzle, attempt, doubtful, notes, status, page }));

  const source = page ? `${file}, page ${page}` : file;
  const advice = marked.length > 0 ? `Compare with the photo: ${listed(doubtful)}.` : '';
  if (view.form === 'lines') {
    if (status !== 'unique') printMessage(`${source}: ${verdictSentence(givens, status)}`);
    if (advice) printMessage(`${source}: ${advice}`);
    return print(`${options.handwriting ? attempt : puzzle}\n`);
  }
  const grid = drawnGrid(view, { givens, entries: gridOf(attempt), marked });
  const heading = paint(view, 'strong', printable(source));
  return print(
    `${heading}\n${grid}${verdictLine(view, givens, status)}${advice && `${advice}\n`}\n`,
  );
}

async function gridsIn(file: string, options: Options): Promise<readonly GridOnPage[]> {
  try {
    const pages = options.page ?? (options.all ? 'all' : undefined);
    const grids = await scanImage(await bytesOf(file), pages);
    if (options.all || grids.length === 1) return grids;
    printMessage(
      `${file}: This is the likeliest of ${grids.length} grids. --all gives each of them.`,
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
