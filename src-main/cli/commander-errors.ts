import { listed } from './output/english.ts';

/** Commander quotes an option as its help does, `'-l, --level <level>'`. This captures `--level`. */
const OPTION = String.raw`option '[^']*?(--[\w-]+)[^']*'`;

const REWORDINGS: readonly (readonly [string, (...parts: string[]) => string])[] = [
  [
    String.raw`${OPTION} argument '(.*)' is invalid\. Allowed choices are (.*)\.`,
    (flag, word, choices) =>
      `${flag} cannot be "${word}". Choose from ${listed(choices.split(', '), 'or')}.`,
  ],
  [
    String.raw`${OPTION} argument '(.*)' is invalid\. (.*)`,
    (flag, word, reason) => `${flag} cannot be "${word}". ${reason}`,
  ],
  [`${OPTION} argument missing`, (flag) => `${flag} needs a value after it.`],
  [`required ${OPTION} not specified`, (flag) => `${flag} is needed.`],
  [String.raw`missing required argument '(\w+)'`, (name) => `Name at least one ${name}.`],
  [
    String.raw`too many arguments for '(\w+)'\. Expected (\d+) .*`,
    (command, count) =>
      count === '0'
        ? `${command} takes only options, which begin with --.`
        : `${command} takes one puzzle. If it has spaces, put it in quotes.`,
  ],
  [
    `unknown option '--rules?'`,
    () => 'There is no such option. For the rules of Sudoku, use nonet rules.',
  ],
];

/** One of Commander's errors, in the words of the command's other messages. */
export function reworded(error: string): string {
  const text = error.replace(/^error: /, '').trimEnd();
  for (const [pattern, wording] of REWORDINGS) {
    const match = new RegExp(`^${pattern}`, 's').exec(text);
    if (match) return wording(...match.slice(1));
  }
  return text;
}
