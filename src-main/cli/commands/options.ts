import { Failure } from '../../../src-shared/failure.ts';
import { ALL_TECHNIQUE_IDS, type TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { listed } from '../output/english.ts';
import { usageError } from '../output/usage-error.ts';

export const unknownChoice = (what: string, word: string, choices: readonly string[]): Failure =>
  usageError(`There is no ${what} "${word}". Choose from ${listed(choices, 'or')}.`);

/** So that `X Wing` and `xwing` both name `x-wing`. */
const lettersOf = (name: string): string => name.toLowerCase().replace(/[ _-]/g, '');

/** For choices that a command's own modules list, so that start-up need not load them. */
export function chosen<Choice extends string>(
  what: string,
  word: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => lettersOf(each) === lettersOf(word));
  if (!choice) throw unknownChoice(what, word, choices);
  return choice;
}

export const techniqueNamed = (word: string | undefined): TechniqueId | undefined =>
  word === undefined ? undefined : chosen('technique', word, ALL_TECHNIQUE_IDS);

export const freshSeed = (): string => `${Date.now()}-${Math.random()}`;
