import { SORTS, type Sort } from '../../../src-shared/library.ts';

/** Each column's track, and the width of list in rem from which there is room for it. */
const COLUMNS: Readonly<Record<Sort, { track: string; from: number }>> = {
  order: { track: 'var(--number-width)', from: 0 },
  name: { track: 'minmax(8rem, 2.2fr)', from: 0 },
  kind: { track: 'minmax(6.2rem, 1fr)', from: 54 },
  level: { track: 'minmax(5.4rem, 0.8fr)', from: 0 },
  technique: { track: 'minmax(6rem, 2.4fr)', from: 0 },
  rating: { track: '6.4rem', from: 48 },
  clues: { track: '3.6rem', from: 41 },
  played: { track: 'minmax(4.4rem, 0.8fr)', from: 0 },
};

/** The kind is worth a column only where there are several. */
export const columnsFor = (widthInRem: number, hasKinds: boolean): Sort[] =>
  SORTS.filter((column) => widthInRem >= COLUMNS[column].from && (hasKinds || column !== 'kind'));

/** For `grid-template-columns`. The first holds the tick. */
export const tracksOf = (columns: readonly Sort[]): string =>
  ['1.7rem', ...columns.map((column) => COLUMNS[column].track)].join(' ');
