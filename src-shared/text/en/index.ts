import { board } from './board.ts';
import { hint } from './hint.ts';
import { lesson } from './lesson.ts';
import { place } from './place.ts';
import { technique } from './technique.ts';
import { time } from './time.ts';

export { grammar } from './grammar.ts';

export const messages = {
  ...board,
  ...hint,
  ...lesson,
  ...place,
  ...technique,
  ...time,
};
