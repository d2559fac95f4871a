import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { outputOf, ROOT, runScript } from './commands.mjs';

const COMMAND = 'out/cli/nonet.js';

const MENU = `There is no screen here, so the window cannot open. At the terminal you can:

  1  Type in a puzzle and have it solved  (node ${COMMAND} solve)
  2  Play a game                          (node ${COMMAND} play)
`;

const HOW_TO_OPEN = `There is no screen here, so the window did not open. To open it, run npm start on a desktop,
or set DISPLAY. For all that works without one, see node ${COMMAND} --help.`;

/** @type {Record<string, string | undefined>} */
const CHOICES = { 1: 'solve', solve: 'solve', 2: 'play', play: 'play' };

/** @returns {Promise<string | undefined>} The command chosen, if any. */
async function chosenCommand() {
  const question = 'Choose 1 or 2, or press Enter to leave: ';
  process.stdout.write(`${MENU}\n${question}`);
  const lines = createInterface({ input: process.stdin, terminal: false });
  try {
    for await (const line of lines) {
      const word = line.trim().toLowerCase();
      if (word === '' || Object.hasOwn(CHOICES, word)) return CHOICES[word];
      process.stdout.write(question);
    }
    return undefined;
  } finally {
    lines.close();
  }
}

/** What `npm start` does where it cannot open the window. @returns {Promise<void>} */
export async function startWithoutScreen() {
  if (process.stdin.isTTY && process.stdout.isTTY) {
    const command = await chosenCommand();
    if (!command) return;
    const { status } = spawnSync(process.execPath, [COMMAND, command], {
      cwd: ROOT,
      stdio: 'inherit',
    });
    process.exitCode = status ?? 1;
    return;
  }
  const puzzle = outputOf(process.execPath, [COMMAND, 'generate']).trim();
  runScript(COMMAND, ['rate', puzzle, '--draw']);
  runScript(COMMAND, ['solve', puzzle, '--draw']);
  console.log(HOW_TO_OPEN);
}
