/** A process that saves the games on its standard input, for tests whose Node cannot load SQLite. */
import { json } from 'node:stream/consumers';
import type { GameRecord, Move } from '../../../../src-shared/game/record.ts';
import { openStore } from '../../../store/store.ts';
import { saveGames } from './games.ts';

const { games, moves } = (await json(process.stdin)) as { games: GameRecord[]; moves?: Move[] };
const store = openStore(process.argv[2]);
saveGames(store, games, moves);
store.close();
