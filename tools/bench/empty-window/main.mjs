// The least that an Electron app can do: the yardstick for Nonet's launch time and memory.
import { app, BrowserWindow } from 'electron';

void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1160, height: 800 });
  return window.loadURL('data:text/html,<main>Empty</main>');
});
