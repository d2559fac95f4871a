import { expect, type Page } from '@playwright/test';
import type { GameView } from '../../src-shared/game/view.ts';
import { KIND_IDS, KINDS } from '../../src-shared/puzzle/kinds.ts';
import { SAMPLES } from '../../src-shared/testing/samples.ts';
import { t } from '../../src-shared/text/index.ts';
import { kindName } from '../../src-shared/text/kinds.ts';
import type { Nonet } from './app.ts';
import { boardCells, boardLine } from './board.ts';

export const { givens: GIVENS, solution: SOLUTION } = SAMPLES.easy;
export const BLANKS = [...GIVENS].flatMap((given, cell) => (given === '.' ? [cell] : []));

/** Starts a game of the easy sample, as Solve's "Play this" would. Help is given without asking. */
export async function playSample(nonet: Nonet, digits?: string): Promise<Page> {
  await nonet.go('Settings');
  await nonet.call('app.changeSettings', { askBeforeHelp: false });
  await nonet.call('play.startFrom', { givens: GIVENS, digits });
  await nonet.go('Play');
  await expect.poll(() => boardLine(nonet.page, 'givens')).toBe(GIVENS);
  return nonet.page;
}

/** Starts a game from the lobby, by the names of its kind and level. */
export async function startKind(nonet: Nonet, kind: string, level = 'Easy'): Promise<GameView> {
  const { page } = nonet;
  await nonet.chooseMenu('New Game');
  await page.getByRole('radio', { name: kind, exact: true }).check();
  await page.getByRole('button', { name: new RegExp(`^${level}`) }).click();
  await boardCells(page).first().waitFor();
  return nonet.call('play.current');
}

export const KIND_NAMES = KIND_IDS.map((kind) => t(kindName(KINDS[kind])));

export const expectLabel = (page: Page, cell: number, ending: string | RegExp): Promise<void> =>
  expect(boardCells(page).nth(cell)).toHaveAttribute(
    'aria-label',
    typeof ending === 'string' ? new RegExp(`^Row \\d, column \\d, ${ending}$`) : ending,
  );

export const statusOf = (page: Page) => page.getByRole('main').getByRole('status');

export const padKey = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Digit pad' }).getByRole('button', { name, exact: true });
