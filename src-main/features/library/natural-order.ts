import type { Database } from 'better-sqlite3';

/** Sorts as people expect: whatever the case and accents, and with Grid 2 before Grid 10. */
const naturalKey = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{Mark}+/gu, '')
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(16, '0'));

const taught = new WeakSet<Database>();

/** Gives a connection the SQL function `natural_key(text)`. */
export function teachNaturalOrder(db: Database): void {
  if (!taught.has(db)) taught.add(db.function('natural_key', { deterministic: true }, naturalKey));
}
