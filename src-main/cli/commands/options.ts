import { Failure } from '../../../src-shared/failure.ts';
import { verbatim } from '../../../src-shared/text/message.ts';
import { listed } from '../output/english.ts';

export const unknownChoice = (what: string, word: string, choices: readonly string[]): Failure =>
  new Failure(
    'invalid',
    verbatim(`There is no ${what} "${word}". Choose from ${listed(choices, 'or')}.`),
  );

/** For choices that a command's own modules list, so that start-up need not load them. */
export function chosen<Choice extends string>(
  what: string,
  word: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === word.toLowerCase());
  if (!choice) throw unknownChoice(what, word, choices);
  return choice;
}

export const freshSeed = (): string => `${Date.now()}-${Math.random()}`;
