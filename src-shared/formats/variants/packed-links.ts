import LZString from 'lz-string';
import { isJsonObject } from '../json-values.ts';
import { LIMITS } from '../limits.ts';
import { damagedLink } from '../problems.ts';
import type { Reading } from '../reading.ts';
import { readFPuzzle } from './f-puzzles.ts';
import { readSudokuPad, shortFormAsJson } from './sudokupad.ts';

/** A space in the data was a `+`. Unpacking stops at its end mark, so words after it do no harm. */
const PACKED = /(?:[?&]load=|(?:^|[/=])(?:fpuzzles|fpuz|scl|ctc))([\w+/=%$-]{8}[\w+/=%$ -]*)/g;

function documentIn(data: string): unknown {
  const base64 = data
    .slice(0, LIMITS.packedLinkLength)
    .replace(/%(?:25)?([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replaceAll(' ', '+')
    .replaceAll('-', '/');
  const parsed = (text: () => string): unknown => {
    try {
      return JSON.parse(text());
    } catch {
      return undefined; // Both lz-string and JSON throw on damaged data, which the caller reports.
    }
  };
  const unpacked = (): string => {
    const text = LZString.decompressFromBase64(base64);
    return text.length > LIMITS.unpackedLinkLength ? '' : text;
  };
  return parsed(unpacked) ?? parsed(() => shortFormAsJson(unpacked()));
}

/** The links of f-puzzles and SudokuPad on a line: JSON, packed by lz-string. */
export const readPackedLinks = (text: string, line: number): Reading[] =>
  [...text.matchAll(PACKED)].flatMap(([whole, data]) => {
    const document = documentIn(data);
    if (isJsonObject(document) && document.grid) return [readFPuzzle(document, line)];
    if (isJsonObject(document) && document.cells) return [readSudokuPad(document, line)];
    const isMeant = /^.?(load=|fpuz(zles)?|scl|ctc)N4Ig/.test(whole);
    return isMeant ? [damagedLink(line)] : [];
  });
