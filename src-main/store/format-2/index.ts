/** Stored data depends on this text: change the tables with a new migration, never here. */
import { COURSE } from './course.ts';
import { GAME_KINDS } from './game-kinds.ts';
import { IMPORTS } from './imports.ts';
import { LIBRARY } from './library.ts';
import { PAPERS } from './papers.ts';
import { PAST_GAMES } from './past-games.ts';

export const FORMAT_2 = [IMPORTS, GAME_KINDS, PAST_GAMES, PAPERS, COURSE, LIBRARY].join('');
