import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createRandom } from '../random.ts';
import { SAMPLES } from '../testing/samples.ts';
import { LIMITS } from './limits.ts';
import { readPuzzles, streamPuzzles } from './read.ts';
import { joinedBy } from './testing/layouts.ts';
import { damagedFile, flawIn, readInChunks } from './testing/mutations.ts';
import { read, summaryOf } from './testing/read-back.ts';

const EASY = SAMPLES.easy.givens;
const HARD = SAMPLES.hard.givens;
const MIXED = ['Crème brûlée', ...joinedBy(EASY, ' ', '·'), '', HARD, HARD.slice(1), EASY, HARD];

const utf8 = (text: string) => Buffer.from(text);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe.each([
  ['UTF-8', utf8],
  ['UTF-8 with a mark', (text: string) => utf8(`\ufeff${text}`)],
  ['Windows-1252', (text: string) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text: string) => utf16(`\ufeff${text}`)],
  ['UTF-16, big end first', (text: string) => utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 with no mark', utf16],
])('%s', (_, encode) => {
  test.each(['\n', '\r\n', '\r'])(
    'with %j for a line end reads the same in chunks of any size',
    async (end) => {
      const bytes = encode(Array(3).fill(MIXED).flat().join(end));
      for (const size of [1, 7, 82, 83, 600, bytes.length]) {
        const found = await readInChunks(bytes, size);
        expect(found.slice(10).map(summaryOf)).toEqual([
          EASY,
          HARD,
          'Line 43 has 80 cells; a puzzle needs 81.',
          EASY,
          HARD,
        ]);
        expect(found.slice(0, 5).map(({ line }) => line)).toEqual([2, 12, 13, 14, 15]);
        expect(found[0]).toMatchObject({ name: 'Crème brûlée' });
      }
    },
  );
});

test('bare lines come packed, chunk by chunk, before the input ends', async () => {
  function* endless() {
    for (;;) yield utf8(`${HARD}\n`.repeat(100));
  }
  const batches = streamPuzzles(endless());
  await batches.next();
  const { value } = await batches.next();
  expect(value).toMatchObject([{ kind: 'packed', line: 101, cells: { length: 8100 } }]);
});

test.each([
  ['grids', `${joinedBy(HARD, ' ').join('\n')}\n\n`, ''],
  ['JSON Lines', `{"puzzle":"${HARD}"}\n`, ''],
  ['XML', `<game data="${HARD}"/>`, '<opensudoku>'],
])('%s are streamed too', async (_, entry, head) => {
  function* endless() {
    yield utf8(head);
    for (;;) yield utf8(entry.repeat(10));
  }
  const { value } = await streamPuzzles(endless()).next();
  expect(value[0]).toMatchObject({ kind: 'puzzle' });
});

describe('refuses', () => {
  test.each([
    ['', 'it is empty'],
    [' \r\n\n', 'it is empty'],
    ['Dear Ann, see you on the 12th.', 'No puzzle was found'],
    ['%PDF-1.7\n', 'a PDF'],
    ['PK\x03\x04\x14\0', 'unpack it'],
    ['\x89PNG\r\n', 'a picture'],
    ['\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0', 'binary'],
    ['\xff\xfe\0\x001\0\0\0', 'UTF-32'],
    ['['.repeat(100_000), 'nested more than 32'],
    [`${'{"a":'.repeat(40)}1${'}'.repeat(40)}`, 'nested more than 32'],
    [`<opensudoku>${'<a>'.repeat(100_000)}`, 'nested more than 32'],
    ['<!DOCTYPE html><html><body>', 'No puzzle was found'],
    ['<?xml version="1.0"?><recipe/>', 'root "recipe"'],
    [
      `<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c"><!ENTITY d "&b;&b;">]><opensudoku><game data="${HARD}"/></opensudoku>`,
      'entities',
    ],
  ])('%#, and names the cause', async (text, cause) => {
    expect(await read(Buffer.from(text, 'latin1'))).toEqual([expect.stringContaining(cause)]);
  });

  test('an endless line at once, and keeps the lines around it', async () => {
    const long = Buffer.concat([
      utf8(`${EASY}\n`),
      Buffer.alloc(LIMITS.lineBytes + 70_000, '1'),
      utf8(`\n${HARD}`),
    ]);
    const found = await readInChunks(long, 65_536);
    expect(found.map(summaryOf)).toEqual([EASY, 'Line 2 is longer than 16 MB.', HARD]);
    expect(found[2].line).toBe(3);
  });

  test('only the line with a stray zero byte', async () => {
    expect(await read([EASY, `${HARD}\0`, HARD])).toEqual([
      EASY,
      'Line 2 holds binary data.',
      HARD,
    ]);
  });
});

test('whether a file is binary does not hang on how it is cut into chunks', async () => {
  const bytes = utf8(`${EASY}\n${'\0'.repeat(81)}\n${HARD}\n`);
  for (const size of [1, 82, bytes.length]) {
    expect((await readInChunks(bytes, size)).map(summaryOf)).toEqual([
      EASY,
      'Line 2 holds binary data.',
      HARD,
    ]);
  }
});

test('damaged files get a well-formed answer', async () => {
  const random = createRandom('damaged');
  for (let run = 0; run < 600; run++)
    expect(flawIn(await readPuzzles(damagedFile(random)))).toBeUndefined();
});

test('random bytes are never a puzzle', async () => {
  const isRefused = async (bytes: Uint8Array) => {
    const found = await readPuzzles(bytes);
    expect([flawIn(found), found.some(({ kind }) => kind === 'puzzle')]).toEqual([
      undefined,
      false,
    ]);
  };
  await fc.assert(fc.asyncProperty(fc.uint8Array({ maxLength: 2000, size: 'max' }), isRefused), {
    seed: 6,
  });
});
