import type { Problem } from '../reading.ts';
import { lackedRule } from './stated-rules.ts';

const LONG = /\dx\d:d?:k:\d/;
/** Most cells point to a neighbour in their cage. */
const SHORT = /^(?=.*<)(?=.*\^)(?=.*[A-Z].*[A-Z])[\dA-Za-jv<>^`',.]{81}$/;

/** The two ways in which the forums write a Killer, which must not pass for damaged 9×9 lines. */
export const refuseKillerString = (text: string, line: number): Problem | undefined =>
  LONG.test(text) || (text.length < 90 && SHORT.test(text.trim()))
    ? lackedRule('cages', line)
    : undefined;
