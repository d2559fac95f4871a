import { join } from 'node:path';
import { app, dialog, Menu, nativeTheme } from 'electron';
import icon from '../assets/icons/256x256.png?asset';
import { EVENT_CHANNEL } from '../src-shared/ipc/bridge.ts';
import type { Emit } from '../src-shared/ipc/contract.ts';
import { errorText, t } from '../src-shared/text/index.ts';
import { AppLifecycle } from './services/lifecycle.ts';
import type { Services } from './services/services.ts';
import { closingOf } from './shell/closing.ts';
import { runAsCommandIfAsked } from './shell/command-line.ts';
import { fileDialogs } from './shell/file-dialogs.ts';
import { keepLanguage } from './shell/language.ts';
import { LaunchFiles } from './shell/launch-files.ts';
import { logError, logUncaughtErrors } from './shell/log.ts';
import { installMenu } from './shell/menu.ts';
import { printPage } from './shell/printer.ts';
import { registerScheme, servePage } from './shell/protocol.ts';
import { lockDown } from './shell/security.ts';
import { createWindow, raise, showWindow } from './shell/window.ts';
// Bundled apart: code that it shared with main would be split into dozens of files, slow to load.
import workerScript from './worker.ts?modulePath';

const built = (path: string): string => join(import.meta.dirname, '..', path);

async function start(launchFiles: LaunchFiles): Promise<void> {
  const gatewayOpen = Promise.withResolvers<undefined>();
  lockDown();
  servePage(built('renderer'), gatewayOpen.promise);

  // Before the window, which would otherwise be laid out again to fit the menu bar.
  const showMenu = (): void => installMenu((command) => emit('app.command', command));
  showMenu();
  const lifecycle = new AppLifecycle();
  const window = createWindow({ lifecycle, icon, preload: built('preload/index.cjs') });
  const emit: Emit = (event, payload) => {
    if (!window.isDestroyed()) window.webContents.send(EVENT_CHANNEL, event, payload);
  };

  // Everything else loads while the window's process starts.
  const [{ openStore }, { storedSettings }, { openGateway }] = await Promise.all([
    import('./store/store.ts'),
    import('./store/settings.ts'),
    import('./ipc/gateway.ts'),
  ]);
  const store = openStore(app.getPath('userData'));
  const settings = storedSettings(store);
  nativeTheme.themeSource = settings.get().theme;
  settings.onChange(({ theme }) => (nativeTheme.themeSource = theme));
  const language = await keepLanguage(settings, (id) => {
    showMenu();
    emit('app.languageChanged', id);
  });
  showWindow(window, store);

  const services: Services = {
    store,
    settings,
    language,
    lifecycle,
    emit,
    logError,
    launchFiles,
    files: fileDialogs(window),
    page: {
      reload: () => void (window.isDestroyed() || window.reload()),
      paste: () => window.webContents.paste(),
      print: (paper) => printPage(window, paper),
    },
    closing: closingOf(window),
    app: {
      version: app.getVersion(),
      folder: app.getAppPath(),
      country: app.getLocaleCountryCode(),
    },
  };
  openGateway(services, workerScript);
  gatewayOpen.resolve(undefined);

  launchFiles.on('launched', () => raise(window));
  // One window and no documents: closing it quits, on macOS too.
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => {
    try {
      lifecycle.emit('quitting');
    } finally {
      store.close();
    }
  });
}

function giveUp(error: unknown): void {
  logError(error);
  dialog.showErrorBox(t('shell.notStarted'), errorText(error));
  app.exit(1);
}

runAsCommandIfAsked();
logUncaughtErrors();
const launchFiles = new LaunchFiles();
if (launchFiles.claimInstance()) {
  registerScheme();
  // Saves Electron from building its default menu.
  Menu.setApplicationMenu(null);
  app
    .whenReady()
    .then(() => start(launchFiles))
    .catch(giveUp);
} else {
  app.quit();
}
