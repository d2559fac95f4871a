import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../src-shared/ipc/app.ts';
import { t } from '../../src-shared/text/index.ts';
import { openLog } from './log.ts';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

const onlyIf = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);

export function installMenu(send: (command: MenuCommand) => void): void {
  const item = (label: string, command: MenuCommand, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => send(command),
  });
  const about = item(t('menu.about'), 'about');
  const settings = item(t('menu.settings'), 'go-settings', 'CmdOrCtrl+,');

  const application: Item[] = [
    about,
    SEPARATOR,
    settings,
    SEPARATOR,
    { role: 'services', label: t('menu.services') },
    SEPARATOR,
    { role: 'hide', label: t('menu.hide') },
    { role: 'hideOthers', label: t('menu.hideOthers') },
    { role: 'unhide', label: t('menu.showAll') },
    SEPARATOR,
    { role: 'quit', label: t('menu.quitNonet') },
  ];
  const file: Item[] = [
    item(t('menu.newGame'), 'new-game', 'CmdOrCtrl+N'),
    item(t('menu.open'), 'open', 'CmdOrCtrl+O'),
    SEPARATOR,
    item(t('menu.export'), 'export', 'CmdOrCtrl+S'),
    item(t('menu.print'), 'print', 'CmdOrCtrl+P'),
    item(t('menu.printBooklet'), 'print-booklet', 'CmdOrCtrl+Shift+P'),
    SEPARATOR,
    item(t('menu.backUp'), 'back-up'),
    item(t('menu.restore'), 'restore'),
    SEPARATOR,
    ...onlyIf(!IS_MAC, settings, SEPARATOR),
    IS_MAC ? { role: 'close', label: t('menu.close') } : { role: 'quit', label: t('menu.quit') },
  ];
  const edit: Item[] = [
    item(t('menu.undo'), 'undo', 'CmdOrCtrl+Z'),
    item(t('menu.redo'), 'redo', 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut', label: t('menu.cut') },
    { role: 'copy', label: t('menu.copy') },
    { role: 'paste', label: t('menu.paste') },
    { role: 'selectAll', label: t('menu.selectAll') },
  ];
  // Ctrl with a digit writes a note, so the screens have letters.
  const view: Item[] = [
    item(t('shell.screen.play'), 'go-play', 'CmdOrCtrl+Shift+G'),
    item(t('shell.screen.solve'), 'go-solve', 'CmdOrCtrl+Shift+S'),
    item(t('shell.screen.learn'), 'go-learn', 'CmdOrCtrl+Shift+E'),
    item(t('shell.screen.lab'), 'go-lab', 'CmdOrCtrl+Shift+L'),
    item(t('shell.screen.library'), 'go-library', 'CmdOrCtrl+Shift+B'),
    item(t('shell.screen.history'), 'go-history', 'CmdOrCtrl+Shift+H'),
    SEPARATOR,
    { role: 'togglefullscreen', label: t('menu.fullScreen') },
    ...onlyIf(!app.isPackaged, { role: 'toggleDevTools' }),
  ];
  const help: Item[] = [
    item(t('menu.rules'), 'rules'),
    item(t('menu.keyboardHelp'), 'keyboard-help', 'F1'),
    SEPARATOR,
    { label: t('menu.openErrorLog'), click: () => void openLog() },
    ...onlyIf(!IS_MAC, about),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onlyIf(IS_MAC, { label: app.name, submenu: application }),
      { label: t('menu.file'), submenu: file },
      { label: t('menu.edit'), submenu: edit },
      { label: t('menu.view'), submenu: view },
      ...onlyIf(IS_MAC, { role: 'windowMenu', label: t('menu.window') }),
      { label: t('menu.help'), role: 'help', submenu: help },
    ]),
  );
}
