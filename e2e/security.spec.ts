import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { SCREENS } from './support/app.ts';
import { boardLine } from './support/board.ts';
import { test } from './support/test.ts';

test('the page has no Node, and can neither run injected code nor gain a permission', async ({
  nonet,
}) => {
  const seen = await nonet.page.evaluate(async () => {
    const script = document.createElement('script');
    script.textContent = 'window.injected = true';
    document.head.append(script);
    return {
      globals: ['require', 'process', 'Buffer', 'module', 'injected'].filter(
        (name) => name in window,
      ),
      bridge: Object.keys(Reflect.get(window, 'nonet')),
      notifications: await Notification.requestPermission(),
      clipboard: await navigator.clipboard.readText().catch((error) => error.name),
      others: await Promise.all(
        ['camera', 'microphone', 'geolocation'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      ),
    };
  });
  expect(seen).toEqual({
    globals: [],
    bridge: ['call', 'listen'],
    notifications: 'denied',
    clipboard: 'NotAllowedError',
    others: ['denied', 'denied', 'denied'],
  });
  expect(nonet.errors.splice(0).join()).toContain('Content Security Policy');

  const preferences = await nonet.inMain(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, webSecurity: true });
});

test('nothing navigates, opens a window or reaches a server', async ({ nonet }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end('reached')).listen(0, '127.0.0.1');
  server.on('connection', () => connections++);
  await once(server, 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  try {
    const outcomes = await nonet.page.evaluate(async (url) => {
      const image = Object.assign(new Image(), { src: url });
      const loads = [fetch(url), image.decode(), import(url)];
      const results = await Promise.allSettled(loads);
      const popup = window.open(url);
      location.href = url;
      return [...results.map(({ status }) => status), popup];
    }, address);
    expect(outcomes).toEqual(['rejected', 'rejected', 'rejected', null]);

    const fromMain = await nonet.inMain(
      async ({ BrowserWindow, net }, url) => ({
        fetched: await net.fetch(url).then(Boolean, (error) => error.message),
        escaped: (await net.fetch('app://nonet/..%2Fmain/index.js')).status,
        pages: BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
      }),
      address,
    );
    expect(fromMain).toEqual({
      fetched: 'net::ERR_BLOCKED_BY_CLIENT',
      escaped: 404,
      pages: ['app://nonet/'],
    });
    expect(connections).toBe(0);

    // The server is listening, so the count above could have risen.
    expect(await (await fetch(address)).text()).toBe('reached');
    nonet.errors.length = 0;
  } finally {
    server.close();
  }
});

test('a tour of every screen asks the network for nothing', async ({ nonet }) => {
  const log = join(nonet.folder, 'net.json');
  await nonet.quit();
  await nonet.launch(`--log-net-log=${log}`);
  for (const screen of SCREENS) {
    await nonet.go(screen);
  }
  await nonet.quit();
  const { constants, events } = JSON.parse(readFileSync(log, 'utf8'));
  const reaching = ['URL_REQUEST_START_JOB', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT'];
  const types = reaching.map((name) => constants.logEventTypes[name]);
  expect(types).not.toContain(undefined);
  expect(events.filter((event) => types.includes(event.type))).toEqual([]);
});

test('another page with the same bridge is not answered', async ({ nonet }) => {
  const answer = await nonet.inMain(async ({ app, BrowserWindow }) => {
    const preload = `${app.getAppPath()}/out/preload/index.cjs`;
    const stranger = new BrowserWindow({ show: false, webPreferences: { preload } });
    await stranger.loadURL('data:text/html,');
    const asking = "nonet.call('app.settings').catch((error) => error.message)";
    return stranger.webContents.executeJavaScript(asking).finally(() => stranger.destroy());
  });
  expect(answer).toContain('own page');
});

test('a crashed page comes back with the game intact, and the crash is logged', async ({
  nonet,
}) => {
  await nonet.page.getByRole('button', { name: /^Easy/ }).click();
  await nonet.page.getByRole('gridcell', { name: /empty/ }).first().click();
  const before = await boardLine(nonet.page);
  await nonet.page.keyboard.press('5');
  const played = before.replace('.', '5');
  await expect.poll(() => boardLine(nonet.page)).toBe(played);

  await nonet.inMain(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    return reloaded;
  });

  // Playwright does not follow a page through a crash, so the new one is read from main.
  const readBoard = `
    [...document.querySelectorAll('button')].find((one) => /Resume/.test(one.textContent))?.click();
    [...document.querySelectorAll('[role=gridcell]')]
      .map((cell) => /column \\d, (\\d)/.exec(cell.ariaLabel)?.[1] ?? '.').join('')`;
  const board = () =>
    nonet.inMain(
      ({ BrowserWindow }, code) =>
        BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
      readBoard,
    );
  await expect.poll(board).toBe(played);
  const log = readFileSync(join(nonet.dataFolder, 'logs/nonet.log'), 'utf8');
  expect(log).toContain("The window's process ended");
});
