import { mkdtempSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import {
  _electron,
  type ConsoleMessage,
  type ElectronApplication,
  type Page,
} from '@playwright/test';
import { removeFolder } from '../../src-main/files/testing/remove-folder.ts';
import { EVENT_CHANNEL } from '../../src-shared/ipc/bridge.ts';
import { t } from '../../src-shared/text/index.ts';
import type { LanguageId } from '../../src-shared/text/languages.ts';
import { loadLanguage } from '../../src-shared/text/load-language.ts';

export const ROOT = resolve(import.meta.dirname, '../..');
export const ELECTRON: string = createRequire(import.meta.url)('electron');
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
export const SCREENS = ['Solve', 'Learn', 'Lab', 'Library', 'History', 'Settings', 'Play'];

const CLIPBOARD_TIMEOUT_MS = 20_000;

/** The environment for a real window, also when this process is itself Electron's Node. */
export function windowEnvironment(): Record<string, string> {
  const environment = { ...process.env } as Record<string, string>;
  delete environment.ELECTRON_RUN_AS_NODE;
  return environment;
}

/** The real app in real Electron, with a data folder of its own. */
export class Nonet {
  /** A scratch folder, with a space and an accent in its name as many people's have. */
  readonly folder = mkdtempSync(join(tmpdir(), 'nonet é-'));
  readonly dataFolder = join(this.folder, 'data');
  /** Uncaught errors and console errors of every page so far. */
  readonly errors: string[] = [];
  electron!: ElectronApplication;
  page!: Page;
  #running = false;

  async launch(...words: string[]): Promise<Page> {
    this.electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [
        ROOT,
        `--user-data-dir=${this.dataFolder}`,
        '--lang=en-US',
        ...SANDBOX_FLAGS,
        ...words,
      ],
      env: windowEnvironment(),
      colorScheme: null,
      chromiumSandbox: SANDBOX_FLAGS.length === 0,
    });
    this.#running = true;
    this.electron.on('close', () => (this.#running = false));
    this.page = await this.electron.firstWindow();
    await this.#collectErrors();
    await this.page.locator('header nav').waitFor();
    return this.page;
  }

  async #collectErrors(): Promise<void> {
    const onError = (error: Error) => this.errors.push(error.stack ?? error.message);
    const onLine = (line: ConsoleMessage) =>
      line.type() === 'error' && this.errors.push(line.text());
    this.page.on('pageerror', onError).on('console', onLine);
    // The page had begun to load before anything could listen to it.
    (await this.page.pageErrors()).forEach(onError);
    (await this.page.consoleMessages()).forEach(onLine);
  }

  /**
   * Playwright's `evaluate`, in a turn of main's event loop of its own. The inspector interrupts
   * whatever main is running, and holds its answer weakly until that ends. If garbage is collected
   * meanwhile, the call fails with "Resulting promise was garbage collected".
   */
  inMain: ElectronApplication['evaluate'] = (work: unknown, argument?: unknown) => {
    const body = `await new Promise(setImmediate); return (${work})(electron, argument);`;
    const deferred = new Function(`return async (electron, argument) => { ${body} }`)();
    return this.electron.evaluate(deferred, argument);
  };

  async quit(): Promise<void> {
    if (this.#running) await this.electron.close();
  }

  async restart(): Promise<Page> {
    await this.quit();
    return this.launch();
  }

  async dispose(): Promise<void> {
    await this.quit();
    await removeFolder(this.folder);
  }

  async go(screen: string): Promise<void> {
    const navigation = this.page.getByRole('navigation', { name: 'Screens' });
    await navigation.getByRole('link', { name: screen }).click();
    await this.page.locator(`main[data-screen="${screen.toLowerCase()}"]`).waitFor();
  }

  /** The outer size, as a person would drag it. The smallest is 800 by 500. */
  async resize(width: number, height: number): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setBounds(size),
      { width, height },
    );
    await this.page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 30, width);
  }

  /** Calls main as the page does, and gives the value or throws the failure's message. */
  async call<Value = unknown>(method: string, input?: unknown): Promise<Value> {
    const answer = await this.page.evaluate(
      ([name, data]) => Reflect.get(window, 'nonet').call(name, data),
      [method, input],
    );
    if (!answer.ok) throw new Error(t(answer.failure.reason));
    return answer.value;
  }

  /** Redraws the page as it stands in another language, even one that Settings does not offer. */
  async showIn(language: LanguageId): Promise<void> {
    await this.inMain(
      ({ BrowserWindow }, [channel, id]) =>
        BrowserWindow.getAllWindows()[0].webContents.send(channel, 'app.languageChanged', id),
      [EVENT_CHANNEL, language],
    );
    const { messages } = await loadLanguage(language);
    await this.page.locator(`nav[aria-label="${messages['shell.screens']}"]`).waitFor();
  }

  async chooseMenu(label: string): Promise<void> {
    await this.inMain(({ Menu }, wanted) => {
      const items = Menu.getApplicationMenu()!.items.flatMap((menu) => menu.submenu!.items);
      items.find((item) => item.label === wanted)!.click();
    }, label);
  }

  /** Native file dialogs cannot be driven, so this picks the path that the next ones give. */
  async answerDialogsWith(path: string): Promise<void> {
    await this.inMain(({ dialog }, filePath) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, path);
  }

  async drop(name: string, content: string | Uint8Array): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, base64]) => {
        const transfer = new DataTransfer();
        const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
        transfer.items.add(new File([bytes], fileName));
        return transfer;
      },
      [name, Buffer.from(content).toString('base64')],
    );
    await this.page.getByRole('main').dispatchEvent('drop', { dataTransfer });
  }

  /**
   * Pastes through the system's clipboard, and throws unless the page receives the text.
   *
   * Chromium hears of a new clipboard owner a moment after the write. If that happens during a
   * paste, it takes the clipboard to have changed and gives the page an empty string. So the paste
   * waits for `clipboardchange`, which the same news causes.
   */
  async paste(text: string): Promise<void> {
    const seen = await this.page.evaluateHandle(() => {
      const events: { change?: true; paste?: { text?: string } } = {};
      navigator.clipboard.addEventListener('clipboardchange', () => (events.change = true), {
        once: true,
      });
      addEventListener(
        'paste',
        ({ clipboardData }) => (events.paste = { text: clipboardData?.getData('text/plain') }),
        { once: true, capture: true },
      );
      return events;
    });
    const wait = { polling: 10, timeout: CLIPBOARD_TIMEOUT_MS };

    await this.inMain(async ({ BrowserWindow, clipboard }, copied) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      webContents.focus();
      // The reply comes behind the page's request to hear of clipboard changes.
      await webContents.executeJavaScript('0');
      await clipboard.writeText(copied);
    }, text);
    await this.page.waitForFunction((events) => events.change, seen, wait);

    await this.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
    await this.page.waitForFunction((events) => events.paste, seen, wait);
    const pasted = await seen.evaluate((events) => events.paste?.text);
    // Windows turns each line feed into two characters.
    if (pasted?.replaceAll('\r', '') !== text.replaceAll('\r', '')) {
      throw new Error(
        `Pasted ${JSON.stringify(text)}, but the page got ${JSON.stringify(pasted)}.`,
      );
    }
  }
}
