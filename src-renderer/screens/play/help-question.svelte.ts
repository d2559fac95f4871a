import { givesSomethingAway } from '../../../src-shared/game/help.ts';
import { isRanked, type AskedHelp } from '../../../src-shared/game/record.ts';
import type { GameView } from '../../../src-shared/game/view.ts';
import { settings } from '../../services/settings.svelte.ts';

interface HelpQuestion {
  readonly help: AskedHelp;
  answer(agreed: boolean): void;
}

let question = $state.raw<HelpQuestion>();

export const openHelpQuestion = (): HelpQuestion | undefined => question;

/** Asks first, if this help would cost the game its chance of a best time. */
export async function mayTakeHelp(game: GameView, help: AskedHelp): Promise<boolean> {
  const costsBestTime =
    game.status === 'playing' &&
    !game.paused &&
    isRanked({ ...game, status: 'won' }) &&
    givesSomethingAway(help, game.board);
  if (!costsBestTime || !settings.current.askBeforeHelp) return true;
  if (question) return false;
  const agreed = await new Promise<boolean>((answer) => (question = { help, answer }));
  question = undefined;
  return agreed;
}
