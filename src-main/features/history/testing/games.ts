import type { GameRecord, Move } from '../../../../src-shared/game/record.ts';
import { recordWith } from '../../../../src-shared/history/testing/played.ts';
import { LEVELS } from '../../../../src-shared/puzzle/levels.ts';
import { createRandom } from '../../../../src-shared/random.ts';
import type { Store } from '../../../store/store.ts';
import { writeGame } from '../../../store/game-rows.ts';

const DAY_MS = 86_400_000;

export function saveGames(
  store: Store,
  records: readonly GameRecord[],
  moves: readonly Move[] = [],
) {
  store.write((db) => {
    for (const record of records) writeGame(db, record, moves);
  });
}

/** Games of every level and outcome, spread over the days before a moment, oldest first. */
export function manyGames(count: number, days: number, until: number): GameRecord[] {
  const random = createRandom(count);
  const moments = Array.from({ length: count }, () => until - random.below(days * DAY_MS));
  return moments
    .sort((a, b) => a - b)
    .map((playedAt, index) => {
      const rank = random.below(LEVELS.length);
      const luck = random.below(20);
      return recordWith({
        id: index + 1,
        level: LEVELS[rank],
        status: luck === 0 ? 'playing' : luck === 1 ? 'given-up' : 'won',
        help: random.below(4) === 0 ? ['hint'] : [],
        replay: random.below(15) === 0,
        elapsedMs: (rank + 1) * (150_000 + random.below(200_000)),
        playedAt,
      });
    });
}
