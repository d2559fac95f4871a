import { expect } from '@playwright/test';
import { SAMPLES } from '../src-shared/testing/samples.ts';
import { boardLine } from './support/board.ts';
import { test } from './support/test.ts';

const { easy, hard, expert } = SAMPLES;

const table = (givens, inside) =>
  `<table>${givens.replace(/.{9}/g, (row) => `<tr>${[...row].map((cell) => `<td>${inside(cell.replace('.', ''))}</td>`).join('')}</tr>`)}</table>`;

/** Runs `copy` in the main process, and pastes once the page has heard of it. */
async function pasteAfter({ page, inMain }, copy, input) {
  const seen = await page.evaluateHandle(() => {
    const events = { changed: false };
    navigator.clipboard.addEventListener('clipboardchange', () => (events.changed = true));
    return events;
  });
  await inMain(copy, input);
  await page.waitForFunction((events) => events.changed, seen, { polling: 10 });
  await inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
}

/** Copies as a program does that offers several forms. */
async function write({ BrowserWindow }, forms) {
  const { webContents } = BrowserWindow.getAllWindows()[0];
  webContents.focus();
  await webContents.executeJavaScript(
    `
    addEventListener('copy', (event) => {
      event.stopImmediatePropagation();
      event.preventDefault();
      for (const form of ${JSON.stringify(Object.entries(forms))}) event.clipboardData.setData(...form);
    }, { once: true, capture: true });
    document.execCommand('copy');
  `,
    true,
  );
}

/** Lets Chromium itself put a page's selection on the clipboard. */
async function copyInChromium({ BrowserWindow }, html) {
  const { webContents } = BrowserWindow.getAllWindows()[0];
  webContents.focus();
  await webContents.executeJavaScript(
    `
    const source = document.body.appendChild(document.createElement('div'));
    source.append(...new DOMParser().parseFromString(${JSON.stringify(html)}, 'text/html').body.childNodes);
    source.style.userSelect = 'text';
    for (const cell of source.querySelectorAll('td')) cell.style.height = '20px';
    getSelection().selectAllChildren(source);
    addEventListener('copy', (event) => event.stopImmediatePropagation(), { once: true, capture: true });
    document.execCommand('copy');
    source.remove();
  `,
    true,
  );
}

test('a pasted web table is read from its HTML, and other pastes from their text', async ({
  nonet,
}) => {
  const givens = () => boardLine(nonet.page, 'givens');
  await nonet.go('Solve');

  const inputs = table(hard.givens, (digit) =>
    digit ? `<input readonly value="${digit}">` : '<input>',
  );
  await pasteAfter(nonet, copyInChromium, inputs);
  await expect.poll(givens).toBe(hard.givens);

  const sheet = easy.givens
    .replace(/.{9}/g, (row) => `${[...row].join('\t')}\n`)
    .replaceAll('.', '');
  await pasteAfter(nonet, write, { 'text/plain': sheet, 'text/html': table(easy.givens, String) });
  await expect.poll(givens).toBe(easy.givens);

  await pasteAfter(nonet, write, {
    'text/plain': expert.givens,
    'text/html': '<a href="#">A puzzle</a>',
  });
  await expect.poll(givens).toBe(expert.givens);
});
