import { CLASSIC, type House } from '../puzzle/layout.ts';

/** Rows are houses 0 to 8, columns 9 to 17, and boxes 18 to 26. */
export const FIRST_COLUMN: House = 9;
export const FIRST_BOX: House = 18;

export const { houses: HOUSES, housesOf: HOUSES_OF, peers: PEERS, sees } = CLASSIC;
