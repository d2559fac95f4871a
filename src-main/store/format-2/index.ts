/** Not released yet, so it may still be amended. Each topic has a file, and they run in order. */
import { IMPORTS } from './imports.ts';

export const FORMAT_2 = [IMPORTS].join('');
