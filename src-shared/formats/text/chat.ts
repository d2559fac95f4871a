const DAY = String.raw`\d{1,4}[./-]\d\d?[./-]\d{1,4}\.?,? `;
const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?)?`;
const SENDER = String.raw`(?:<[^<>]{1,40}>|[^:]{1,40}:)\s`;

/** A time and a sender, as chat programs put them before a message that is copied or exported. */
const PREFIX = new RegExp(
  String.raw`^\u200e?(?:\[(?:${DAY})?${TIME}(?:, ${DAY.replace(',? ', '')})?\]|${DAY}${TIME}(?: -|[,:])?|\d\d?:\d\d(?::\d\d)?)\s${SENDER}`,
);

export const withoutSender = (raw: string): string => raw.replace(PREFIX, '');

/** How many hyphens an em dash and an en dash stand for, to phones, to word processors and to TeX. */
const WIDTHS = [
  [1, 1],
  [2, 1],
  [2, 2],
  [3, 2],
];

function isRowOrPuzzle(text: string): boolean {
  const fits = (cells: string): boolean => /^[1-9-]{9}$|^[1-9-]{81}[.!?]?$/.test(cells);
  return fits(text.replace(/[\s|]/g, '')) || text.split(/[\s,;]+/).some(fits);
}

/** Undoes smart dashes, if that is what gives a row its nine cells or a puzzle its 81. */
export function withHyphens(raw: string): string {
  if (raw.length > 500 || !/[—–]/.test(raw)) return raw;
  const texts = WIDTHS.map(([em, en]) =>
    raw.replace(/[—–]/g, (dash) => '-'.repeat(dash === '—' ? em : en)),
  );
  const fitting = texts.findIndex(isRowOrPuzzle);
  return fitting > 0 ? texts[fitting] : raw;
}
