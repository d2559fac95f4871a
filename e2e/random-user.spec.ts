import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { createRandom } from '../src-shared/random.ts';
import { IMPROPER, SAMPLES } from '../src-shared/testing/samples.ts';
import { OFFERED_LANGUAGES } from '../src-shared/text/languages.ts';
import { ELECTRON, ROOT, SCREENS } from './support/app.ts';
import { button } from './support/board.ts';
import { chooseKind } from './support/drawing.ts';
import { KIND_NAMES, startKind } from './support/play.ts';
import { test } from './support/test.ts';

const ACTIONS = Number(process.env.NONET_ACTIONS ?? 300);
const SEED = process.env.NONET_SEED ?? '1';

const KEYS = [
  ...'123456789123456789 0.zxcvfhkpmiwabgu',
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Shift+ArrowRight', 'Home', 'End'],
  ...['Tab', 'Tab', 'Enter', 'Escape', 'Backspace', 'Delete', 'Shift+Digit4', 'Control+Digit7'],
  ...['Shift+L', 'Shift+U', 'Shift+G'],
  ...['ControlOrMeta+z', 'ControlOrMeta+Shift+z', 'ControlOrMeta+a'],
  ...['ControlOrMeta+f', 'F2', 'Alt+ArrowUp', 'Alt+End'],
];
const MENU = [
  'New Game',
  'Undo',
  'Redo',
  'Copy or Save Puzzle…',
  'Print…',
  'Print a Booklet…',
  'Keyboard Help',
];
const PUZZLES = Object.values(SAMPLES).map(({ givens }) => givens);
/** These open Solve's editors for cages and regions. */
const DRAWN = [
  { size: 9, cages: [{ sum: 8, cells: ['r1c1', 'r1c2'] }] },
  { size: 4, regions: '1111233423342244', cages: [{ sum: 3, cells: ['r1c1', 'r1c2'] }] },
];
const KINDS_TO_DRAW = ['Killer', 'Jigsaw'];
const TEXTS = [
  ...PUZZLES,
  ...Object.values(IMPROPER),
  ...DRAWN.map((rules) => JSON.stringify({ puzzle: '.'.repeat(rules.size ** 2), rules })),
  PUZZLES.join('\n'),
  PUZZLES[0].slice(1),
  '<img src=x onerror=alert(1)>',
  "'; DROP TABLE games; --",
];
const CONTROLS = 'button:enabled, input:enabled, select:enabled, summary, [role="gridcell"]';
const CELLS = '[role="gridcell"]';
/** Each kind gets a game, with this many actions on top of the rest. */
const ACTIONS_A_KIND = Math.ceil(ACTIONS / 25);
/** How many actions in a row may go to other screens during a screen's turn. */
const MOST_ACTIONS_AWAY = 4;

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

/** Reports the screen of each real click that lands on one of its controls. Runs in the page. */
function watchClicks(selector) {
  const report = ({ isTrusted, target }) => {
    const screen = target.closest(selector)?.closest('main')?.dataset.screen;
    if (isTrusted && screen) void window.reportClick(screen);
  };
  addEventListener('click', report, true);
}

/**
 * Dialogs save to one file and open it again, so that the app reads what it wrote. Backups go to
 * another, or a stray restore would reload the page in the middle of an action.
 */
const answerDialogs = (nonet, paths) =>
  nonet.inMain(({ dialog }, { open, save, backup }) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [open] });
    dialog.showSaveDialog = async (...given) => ({
      canceled: false,
      filePath: given.at(-1).defaultPath.endsWith('.db') ? backup : save,
    });
  }, paths);

test(`${ACTIONS} random actions end with no error and a sound database`, async ({ nonet }) => {
  test.setTimeout(120_000 + ACTIONS * 1000);
  const { page } = nonet;
  const random = createRandom(SEED);
  const oneOf = (items) => items[random.below(items.length)];
  const file = join(nonet.folder, 'whatever was saved last');
  writeFileSync(file, PUZZLES.join('\n'));
  const paths = { open: file, save: file, backup: join(nonet.folder, 'backup.db') };
  await answerDialogs(nonet, paths);
  // The system's print dialog would wait for a person.
  await nonet.inMain(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0].webContents.print = (_, done) => done?.(false, 'cancelled');
  });
  await page.addInitScript(() => (window.print = () => {}));
  await page.evaluate(() => void (window.print = () => {}));
  const clickedScreens = new Set();
  await page.exposeFunction('reportClick', (screen) => clickedScreens.add(screen));
  await page.addInitScript(watchClicks, CONTROLS);
  await page.evaluate(watchClicks, CONTROLS);
  await page.waitForLoadState();
  const count = { reloads: 0, restores: 0 };
  page.on('load', () => count.reloads++);

  const click = async (withCells) => {
    const point = await page.evaluate(reachableControl, [CONTROLS, random.below(1e6), withCells]);
    if (point) await page.mouse.click(point.x, point.y);
  };
  const useLanguage = (language) => nonet.call('app.changeSettings', { language });
  // Menus and the steps that follow them go by English names.
  const chooseMenu = async (item) => {
    await useLanguage('en');
    await nonet.chooseMenu(item);
  };
  const leave = async (screen = oneOf(SCREENS)) => {
    await page.keyboard.press('Escape');
    await chooseMenu(screen.replace('Settings', 'Settings…'));
  };
  const shownScreen = () => page.locator('main').getAttribute('data-screen');
  // A dialog blocks the menu, and each Escape closes only the top one.
  const visit = (screen) =>
    expect(async () => {
      await leave(screen);
      expect(await shownScreen()).toBe(screen.toLowerCase());
    }).toPass({ timeout: 30_000 });
  const backUpAndRestore = async () => {
    await useLanguage('en');
    await nonet.call('storage.backUp');
    await answerDialogs(nonet, { ...paths, open: paths.backup });
    await visit('History');
    await button(page, 'Restore…').click();
    await Promise.all([page.waitForEvent('load'), button(page, 'Choose a backup…').click()]);
    count.restores++;
    await expect(page.getByText('The backup was restored')).toBeVisible();
    await answerDialogs(nonet, paths);
  };
  const drag = async () => {
    const points = [];
    for (let count = 0; count < 3; count++) {
      points.push(await page.evaluate(reachableControl, [CELLS, random.below(1e6), true]));
    }
    if (points.includes(null)) return;
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points) await page.mouse.move(x, y, { steps: 2 });
    await page.mouse.up();
  };
  const startDrawing = async () => {
    await visit('Solve');
    // It may be reading a file, or walking through a solution.
    if (!(await button(page, 'New puzzle').isVisible())) return;
    await button(page, 'New puzzle').click();
    await chooseKind(page, oneOf(KINDS_TO_DRAW));
  };
  // Learn's inner pages lie several clicks deep, further than chance often gets.
  const lessonPages = [
    [/^(Start|Continue)/],
    [/^Skip ahead/],
    [/^Lesson: Pointing/, /^Practice$/],
    [/^Lesson: Full house/, /^Puzzle$/],
    [/^Lesson: The rules of Killer/],
  ];
  const openLessonPage = async () => {
    await visit('Learn');
    await nonet.go('Learn');
    for (const name of oneOf(lessonPages)) await page.getByRole('button', { name }).click();
  };
  // Most of the Library's controls need a selected puzzle, which is not a button.
  const selectInLibrary = async () => {
    if ((await shownScreen()) !== 'library') return;
    const point = await page.evaluate(reachableControl, [
      '[role="option"]',
      random.below(1e6),
      true,
    ]);
    if (point) await page.mouse.click(point.x, point.y);
  };
  const weighted = [
    [40, () => click(false)],
    [12, () => click(true)],
    [32, () => page.keyboard.press(oneOf(KEYS))],
    [5, drag],
    [8, selectInLibrary],
    [1, startDrawing],
    [7, leave],
    [3, () => page.mouse.wheel(0, random.below(1200) - 400)],
    [2, () => chooseMenu(oneOf(MENU))],
    [4, () => useLanguage(oneOf(OFFERED_LANGUAGES))],
    [2, () => nonet.paste(oneOf(TEXTS))],
    [2, () => nonet.drop('dropped.txt', oneOf(TEXTS))],
    [2, openLessonPage],
    [1, backUpAndRestore],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  // Chance alone can miss a screen in a short run, so each has its turn.
  const turn = Math.ceil(ACTIONS / SCREENS.length);
  let away = 0;
  for (let done = 0; done < ACTIONS; done++) {
    const screen = SCREENS[Math.floor(done / turn)];
    away = (await shownScreen()) === screen.toLowerCase() ? 0 : away + 1;
    if (away > MOST_ACTIONS_AWAY) await visit(screen);
    if (screen === 'Solve' && done % turn === Math.floor(turn / 2)) await startDrawing();
    await oneOf(weighted)();
    expect(nonet.errors, `after action ${done} of seed ${SEED}`).toEqual([]);
  }
  await nonet.call('app.changeSettings', { askBeforeHelp: false });
  for (const kind of KIND_NAMES) {
    await visit('Settings');
    await startKind(nonet, kind);
    await useLanguage(oneOf(OFFERED_LANGUAGES));
    for (let done = 0; done < ACTIONS_A_KIND; done++) {
      await (random.below(2) ? click(random.below(2) === 0) : page.keyboard.press(oneOf(KEYS)));
      expect(nonet.errors, `after action ${done} on ${kind}, of seed ${SEED}`).toEqual([]);
    }
  }
  expect(clickedScreens).toEqual(new Set(SCREENS.map((screen) => screen.toLowerCase())));
  expect(count.reloads, 'Only a restore may reload the page').toBe(count.restores);
  await nonet.quit();

  const log = join(nonet.dataFolder, 'logs/nonet.log');
  expect(existsSync(log) ? readFileSync(log, 'utf8') : '').toBe('');
  const inspect = `
    const db = require('better-sqlite3')(process.argv[1], { fileMustExist: true });
    JSON.stringify({
      format: db.pragma('user_version', { simple: true }),
      integrity: db.pragma('integrity_check', { simple: true }),
      orphans: db.pragma('foreign_key_check'),
    })`;
  const verdict = execFileSync(ELECTRON, ['-p', inspect, join(nonet.dataFolder, 'nonet.db')], {
    cwd: ROOT,
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1' },
  });
  const { format, ...soundness } = JSON.parse(verdict);
  // An empty file would pass the other two checks.
  expect(format).toBeGreaterThan(0);
  expect(soundness).toEqual({ integrity: 'ok', orphans: [] });
});
