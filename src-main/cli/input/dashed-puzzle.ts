/** No real argument can hold this character, so it can mark one. */
export const NOT_AN_OPTION = '\0';

/** A puzzle with dashes for blanks may begin with one, and must not be taken for an option. */
export const escapeDashedPuzzle = (word: string): string =>
  /^-[^a-z]{26}/i.test(word) ? NOT_AN_OPTION + word : word;
