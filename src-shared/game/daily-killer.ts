import type { Level } from '../puzzle/levels.ts';
import type { Day } from './record.ts';

/** From Sunday. As in a newspaper, Monday's is the gentlest. */
const LEVEL_BY_WEEKDAY: readonly Level[] = [
  'evil',
  'easy',
  'medium',
  'medium',
  'hard',
  'hard',
  'expert',
];

/** There is one Killer a day, where classic has one of each level. */
export const dailyKillerLevel = (day: Day): Level => LEVEL_BY_WEEKDAY[new Date(day).getUTCDay()];
