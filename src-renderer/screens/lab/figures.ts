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

/** `1,234`, or `≥ 1,234` for a lower bound. */
export const meanText = ({ mean, sd }: Figure): string =>
  `${sd === undefined ? '≥\u00a0' : ''}${measured(mean)}`;
