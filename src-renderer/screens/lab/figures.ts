import type { Figure } from '../../../src-shared/lab/figure.ts';
import { locale, numberText } from '../../../src-shared/text/index.ts';

/** Making a format is slow, and the counts are drawn every frame. */
function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  const formats = new Map<string, Intl.NumberFormat>();
  return (value) => {
    const format = formats.get(locale()) ?? new Intl.NumberFormat(locale(), options);
    formats.set(locale(), format);
    return format.format(value);
  };
}

/** `1,234,567`. */
export const grouped = (value: number): string => numberText(Math.round(value));

/** A whole number as it is typed, grouped or not. Undefined for anything else, such as `2.5`. */
export function wholeNumberIn(text: string): number | undefined {
  const [separator = ''] = grouped(1_000_000).replace(/\p{N}/gu, '');
  const digits = text.normalize('NFKC').replaceAll(separator, '').replace(/\s/g, '');
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}

const shortened = formatter({ notation: 'compact', maximumSignificantDigits: 2 });

/** `1.2M`, where there is no room for more. In lower case, `m` would read as thousandths. */
export const compact = (value: number): string =>
  shortened(value).replace(/(?<=\d)(k|m|bn)$/, (unit) => unit[0].toUpperCase());

/** `50 million`. */
export const inWords = formatter({ notation: 'compact', compactDisplay: 'long' });

const precise = formatter({ maximumSignificantDigits: 3 });

/** `0.0421`, `12.5`, `1,234`: three figures at least, and every whole one. */
export const measured = (value: number): string =>
  value < 100 ? precise(Number(value.toFixed(3))) : grouped(value);

export const atLeast = (figure: string): string => `≥\u00a0${figure}`;

/** `1,234`, or `≥ 1,234` for a lower bound. */
export const meanText = ({ mean, sd }: Figure): string =>
  sd === undefined ? atLeast(measured(mean)) : measured(mean);
