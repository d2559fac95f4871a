import { transformsOf } from '../../../src-shared/formats/testing/transforms.ts';
import { BLANKS, GIVENS, played, steadily } from '../../../src-shared/history/testing/played.ts';
import { addEntries } from '../../features/library/changes.ts';
import { collectionFor } from '../../features/library/collections.ts';
import { writeGame } from '../game-rows.ts';
import { tablesOf } from '../schema.ts';
import type { Store } from '../store.ts';

const WON = played(steadily(BLANKS));

/** Won games, with all their moves. */
export function addGames(store: Store, ids: readonly number[], startedAt = 1e12) {
  store.write((db) => {
    for (const id of ids)
      writeGame(db, { ...WON.record, id, startedAt: startedAt + id }, WON.moves);
  });
}

export const sourceNamed = (name: string) => ({ puzzles: name.padEnd(64, '0') });

export function addCollection(store: Store, name: string, count: number, like = GIVENS) {
  const boards = transformsOf(like, count).map((givens, at) => ({ givens, number: at + 1 }));
  store.write((db) => addEntries(db, collectionFor(db, sourceNamed(name), name).id, boards));
}

/** Every row, by table. */
export const contentsOf = (store: Store) =>
  store.read((db) =>
    Object.fromEntries(
      tablesOf(db).map(({ name, key }) => [
        name,
        db.prepare(`SELECT * FROM ${name} ORDER BY ${key.join()}`).all(),
      ]),
    ),
  );
