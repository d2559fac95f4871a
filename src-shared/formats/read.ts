import { gridOf } from '../grid/grid.ts';
import { problem, unpacked, type Reading, type Run } from './reading.ts';

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export async function* streamPuzzles(chunks: Chunks): AsyncGenerator<(Reading | Run)[]> {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of chunks) text += decoder.decode(chunk, { stream: true });
  const batch: (Reading | Run)[] = [];
  let rows = '';
  text.split(/\r\n?|\n/).forEach((content, index) => {
    const line = index + 1;
    const cells = content.replace(/[\s|,]/g, '');
    if (!/^[\d.]+$/.test(cells)) return;
    if (cells.length === 81) batch.push({ kind: 'run', line, cells: gridOf(cells) });
    else if (cells.length !== 9)
      batch.push(problem(`Line ${line} has ${cells.length} cells.`, line));
    else if ((rows += cells).length === 81) {
      batch.push({ kind: 'puzzle', line: line - 8, givens: gridOf(rows) });
      rows = '';
    }
  });
  yield batch.length > 0 ? batch : [problem('No puzzle was found.')];
}

export async function readPuzzles(input: Uint8Array | string): Promise<Reading[]> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : input;
  const readings: Reading[] = [];
  for await (const batch of streamPuzzles([bytes])) {
    for (const reading of unpacked(batch)) readings.push(reading);
  }
  return readings;
}
