import { InvalidArgumentError } from 'commander';
import { Failure } from '../../src-shared/failure.ts';
import { listed } from '../../src-shared/wording.ts';

/** No real argument can hold this character, so it can mark one. */
export const NOT_AN_OPTION = '\0';

/** A puzzle with dashes for blanks may begin with one, and is no option for all that. */
export const shielded = (word: string): string =>
  /^-[^a-z]{26}/i.test(word) ? NOT_AN_OPTION + word : word;

/** Takes `50000000`, `50_000_000`, `50,000,000` or `5e7`. */
export const wholeNumber =
  (least: number, most = Number.MAX_SAFE_INTEGER) =>
  (text: string): number => {
    const digits = text.replace(/[_,](?=\d{3}\b|\d{3}_)/g, '');
    const value = /^\d+(e\d+)?$/i.test(digits) ? Number(digits) : NaN;
    if (value >= least && value <= most) return value;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `from ${least} up` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };

export const unknownChoice = (what: string, word: string, choices: readonly string[]): Failure =>
  new Failure('invalid', `There is no ${what} "${word}". Choose from ${listed(choices, 'or')}.`);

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
