import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createRandom } from '../src-shared/random.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { ELECTRON, ROOT, SCREENS } from './support/app.ts';
import { test } from './support/test.ts';

const ACTIONS = Number(process.env.NONET_ACTIONS ?? 300);
const SEED = process.env.NONET_SEED ?? '1';

const KEYS = [
  ...'123456789123456789 0.zxcvfhkpm',
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Shift+ArrowRight', 'Home', 'End'],
  ...['Tab', 'Tab', 'Enter', 'Escape', 'Backspace', 'Delete', 'Shift+Digit4', 'Control+Digit7'],
  ...['ControlOrMeta+z', 'ControlOrMeta+Shift+z', 'ControlOrMeta+a'],
];
const MENU = ['New Game', 'Undo', 'Redo', 'Copy or Save Puzzle…', 'Print…', 'Keyboard Help'];
const PUZZLES = Object.values(SAMPLES).map(({ givens }) => givens);
const TEXTS = [
  ...PUZZLES,
  ...Object.values(IMPROPER),
  PUZZLES.join('\n'),
  PUZZLES[0].slice(1),
  '<img src=x onerror=alert(1)>',
  "'; DROP TABLE games; --",
];
const CONTROLS = 'button:enabled, input:enabled, select:enabled, summary, [role="gridcell"]';

/** The middle of a control that a pointer could really hit, or null. Runs in the page. */
function reachableControl([selector, dice, withCells]) {
  const points = [...document.querySelectorAll(selector)]
    .filter((control) => withCells || control.role !== 'gridcell')
    .map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return { control, x: x + width / 2, y: y + height / 2 };
    })
    .filter(({ control, x, y }) => control.contains(document.elementFromPoint(x, y)));
  const chosen = points[dice % points.length];
  if (!chosen) return null;
  const { control, x, y } = chosen;
  if (!(control instanceof HTMLSelectElement)) return { x, y };
  // A list opens in a native pop-up, which cannot be driven.
  control.selectedIndex = dice % control.length;
  control.dispatchEvent(new Event('change', { bubbles: true }));
  return null;
}

test(`${ACTIONS} random actions end with no error and a sound database`, async ({ nonet }) => {
  test.setTimeout(120_000 + ACTIONS * 1000);
  const { page } = nonet;
  const random = createRandom(SEED);
  const oneOf = (items) => items[random.below(items.length)];
  const file = join(nonet.folder, 'whatever was saved last');
  writeFileSync(file, PUZZLES.join('\n'));
  await nonet.answerDialogsWith(file);
  // The system's print dialog would wait for a person.
  await nonet.electron.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) => done?.(false, 'cancelled');
  });
  await page.addInitScript(() => (window.print = () => {}));
  await page.evaluate(() => void (window.print = () => {}));

  const click = async (withCells) => {
    const point = await page.evaluate(reachableControl, [CONTROLS, random.below(1e6), withCells]);
    if (point) await page.mouse.click(point.x, point.y);
  };
  const leave = async (screen = oneOf(SCREENS)) => {
    await page.keyboard.press('Escape');
    await nonet.chooseMenu(screen.replace('Settings', 'Settings…'));
  };
  const weighted = [
    [40, () => click(false)],
    [12, () => click(true)],
    [32, () => page.keyboard.press(oneOf(KEYS))],
    [7, leave],
    [3, () => page.mouse.wheel(0, random.below(1200) - 400)],
    [2, () => nonet.chooseMenu(oneOf(MENU))],
    [2, () => nonet.paste(oneOf(TEXTS))],
    [2, () => nonet.drop('dropped.txt', oneOf(TEXTS))],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  const visited = new Set();
  const turn = Math.ceil(ACTIONS / SCREENS.length);
  const visit = async (screen) => {
    await expect(async () => {
      await leave(screen);
      const shown = await page.locator('main').getAttribute('data-screen');
      expect(shown).toBe(screen.toLowerCase());
    }).toPass({ timeout: 30_000 });
    visited.add(screen);
  };
  for (let done = 0; done < ACTIONS; done++) {
    try {
      // Chance alone can miss a screen in a short run, so each also has its turn.
      if (done % turn === 0) await visit(SCREENS[done / turn]);
      await oneOf(weighted)();
    } catch (error) {
      // Restoring a backup reloads the page under the action.
      if (!/context was destroyed|navigat/i.test(error.message)) throw error;
    }
    expect(nonet.errors, `after action ${done} of seed ${SEED}`).toEqual([]);
  }
  expect([...visited]).toEqual(SCREENS);
  await nonet.quit();

  const log = join(nonet.dataFolder, 'logs/nonet.log');
  expect(existsSync(log) ? readFileSync(log, 'utf8') : '').toBe('');
  const inspect = `
    const db = require('better-sqlite3')(process.argv[1], { fileMustExist: true });
    JSON.stringify([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')])`;
  const verdict = execFileSync(ELECTRON, ['-p', inspect, join(nonet.dataFolder, 'nonet.db')], {
    cwd: ROOT,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  expect(JSON.parse(verdict)).toEqual(['ok', []]);
});
