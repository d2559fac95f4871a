import { LIMITS } from './limits.ts';

/** Control characters, and those that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** One printable line of bounded length, with no terminal colours, or nothing. */
export function cleanName(text: string | undefined): string | undefined {
  if (!text) return undefined;
  const name = text
    .slice(0, 8 * LIMITS.nameLength)
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, '')
    .replace(UNPRINTABLE, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LIMITS.nameLength)
    .replace(/\p{Cs}/gu, '')
    .trimEnd();
  return name || undefined;
}
