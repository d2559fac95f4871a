import type { Network, Networks } from '../prediction.ts';
import { range, sum } from '../statistics.ts';

/** Places in a `SymbolPrediction`. */
const [ZERO, TEN, LETTER_A] = [1, 2, 9];

/**
 * Reads the cells of a grid of more than nine digits: 1 to 9 as in any other, and the rest as 10 to
 * 16 or as A to G. A grid that counts from 0 has no symbol for its last digit, so 0 stands for that.
 */
export const largeDigitNetwork =
  (size: number, networks: Networks): Network =>
  (tiles) => {
    const plain = networks.digits(tiles);
    return networks.symbols(tiles).map(({ symbols, handwritten, upright }, at) => {
      const { content, digits, crossed } = plain[at];
      const [isPlain] = symbols;
      const chances = [
        ...digits.map((chance) => chance * content.digit * isPlain),
        ...range(7).map(
          (above) =>
            symbols[TEN + above] +
            symbols[LETTER_A + above] +
            (10 + above === size ? symbols[ZERO] : 0),
        ),
      ];
      const digit = sum(chances);
      return {
        content: { blank: content.blank * isPlain, digit, notes: content.notes * isPlain },
        digits: chances.map((chance) => chance / digit),
        handwritten: isPlain > 0.5 ? plain[at].handwritten : handwritten,
        upright,
        // To the digit network, a letter looks like one digit written over another.
        crossed: isPlain > 0.5 ? crossed : -Infinity,
      };
    });
  };
