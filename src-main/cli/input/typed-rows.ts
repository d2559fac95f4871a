import { CLASSIC } from '../../../src-shared/puzzle/layout.ts';
import { cellText } from '../../../src-shared/text/places.ts';
import { counted } from '../../../src-shared/text/wording.ts';
import { usageError } from '../output/usage-error.ts';
import { paint, printable, type View } from '../output/view.ts';
import { isHelp, isQuit, Prompt } from './prompt.ts';

const SIZE = 9;
const GUIDE = `Type the puzzle a row at a time: nine cells, with . or 0 for a blank.
Type back to change the row before, or quit to stop.\n`;

/** Spaces, commas and bars may stand between cells. */
const cellsIn = (line: string): string[] => [...line.normalize('NFKC').replace(/[\s,|]/g, '')];

function faultOf(cells: readonly string[], rowsLeft: number): string | undefined {
  if (cells.length === 0) return 'That row is empty. Type a . for each blank, nine cells in all.';
  const stray = cells.findIndex((cell) => !/[\d._*-]/.test(cell));
  if (stray >= 0) {
    return `Cell ${stray + 1} is "${printable(cells[stray])}". Use 1 to 9, and . or 0 for a blank.`;
  }
  // All the rest may be pasted at once.
  if (cells.length === SIZE || cells.length === rowsLeft * SIZE) return undefined;
  return `That row has ${counted(cells.length, 'cell')}; it needs ${SIZE}.`;
}

/** Only a warning, since the slip may be in the earlier row. */
function repeatInLastRow(typed: string): string | undefined {
  for (let cell = typed.length - SIZE; cell < typed.length; cell++) {
    const digit = typed[cell];
    const twin = CLASSIC.peers[cell].find((peer) => peer < cell && typed[peer] === digit);
    if (digit === '.' || twin === undefined) continue;
    return `The ${digit} in column ${CLASSIC.columnOf(cell) + 1} repeats the one in ${cellText(CLASSIC, twin)}. Type back to fix it.`;
  }
  return undefined;
}

/** Asks until it has nine good rows, and gives them as one line. Undefined if the person quits. */
export async function askForRows(view: View): Promise<string | undefined> {
  const prompt = new Prompt();
  const complain = (text: string): boolean => process.stderr.write(`${paint(view, 'bad', text)}\n`);
  let typed = '';
  process.stderr.write(GUIDE);
  while (typed.length < SIZE * SIZE) {
    const done = typed.length / SIZE;
    const line = await prompt.ask(`Row ${done + 1}: `);
    if (line === undefined) {
      throw usageError(`The input ended after ${done} of ${SIZE} rows.`);
    }
    if (isQuit(line)) break;
    if (isHelp(line)) {
      process.stderr.write(GUIDE);
      continue;
    }
    if (line.toLowerCase() === 'back') {
      if (done === 0) complain('This is the first row.');
      else process.stderr.write(`Row ${done} was ${typed.slice(-SIZE)}\n`);
      typed = typed.slice(0, -SIZE);
      continue;
    }
    const cells = cellsIn(line);
    const fault = faultOf(cells, SIZE - done);
    if (fault) {
      complain(fault);
      continue;
    }
    typed += cells.join('').replace(/[^1-9]/g, '.');
    // After the last row, the verdict shows every repeat.
    const repeat = typed.length < SIZE * SIZE && repeatInLastRow(typed);
    if (repeat) complain(repeat);
  }
  prompt.close();
  return typed.length === SIZE * SIZE ? typed : undefined;
}
