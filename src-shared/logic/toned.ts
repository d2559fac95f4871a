import type { Candidate, Cell, Digit } from '../puzzle/cells.ts';
import type { House } from '../puzzle/layout.ts';
import type { LinkEnd, Marks, Tone } from '../puzzle/marks.ts';

// Lists of marks in one tone.

type Drawn = Required<Marks>;

export const houses = (tone: Tone, list: readonly House[]): Drawn['houses'] =>
  list.map((house) => ({ house, tone }));
export const cells = (tone: Tone, list: readonly Cell[]): Drawn['cells'] =>
  list.map((cell) => ({ cell, tone }));
export const toned = (tone: Tone, list: readonly Candidate[]): Drawn['candidates'] =>
  list.map(({ cell, digit }) => ({ cell, digit, tone }));
export const digitIn = (tone: Tone, list: readonly Cell[], digit: Digit): Drawn['candidates'] =>
  list.map((cell) => ({ cell, digit, tone }));
export const endAt = ({ cell, digit }: Candidate): LinkEnd => ({ cells: [cell], digit });
