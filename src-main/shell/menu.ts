import { app, Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../../src-shared/ipc/app.ts';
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
  const about = item('About Nonet', 'about');
  const settings = item('Settings…', 'go-settings', 'CmdOrCtrl+,');

  const application: Item[] = [
    ...[about, SEPARATOR, settings, SEPARATOR],
    ...([{ role: 'services' }, SEPARATOR, { role: 'hide' }, { role: 'hideOthers' }] as Item[]),
    ...([{ role: 'unhide' }, SEPARATOR, { role: 'quit' }] as Item[]),
  ];
  const file: Item[] = [
    item('New Game', 'new-game', 'CmdOrCtrl+N'),
    item('Open Puzzle or Photo…', 'open', 'CmdOrCtrl+O'),
    SEPARATOR,
    item('Copy or Save Puzzle…', 'export', 'CmdOrCtrl+S'),
    item('Print…', 'print', 'CmdOrCtrl+P'),
    item('Print a Booklet…', 'print-booklet', 'CmdOrCtrl+Shift+P'),
    SEPARATOR,
    ...onlyIf(!IS_MAC, settings, SEPARATOR),
    { role: IS_MAC ? 'close' : 'quit' },
  ];
  const edit: Item[] = [
    item('Undo', 'undo', 'CmdOrCtrl+Z'),
    item('Redo', 'redo', 'CmdOrCtrl+Shift+Z'),
    SEPARATOR,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
  ];
  // Ctrl with a digit writes a note, so the screens have letters.
  const view: Item[] = [
    item('Play', 'go-play', 'CmdOrCtrl+Shift+G'),
    item('Solve', 'go-solve', 'CmdOrCtrl+Shift+S'),
    item('Learn', 'go-learn', 'CmdOrCtrl+Shift+E'),
    item('Lab', 'go-lab', 'CmdOrCtrl+Shift+L'),
    item('Library', 'go-library', 'CmdOrCtrl+Shift+B'),
    item('History', 'go-history', 'CmdOrCtrl+Shift+H'),
    SEPARATOR,
    { role: 'togglefullscreen' },
    ...onlyIf(!app.isPackaged, { role: 'toggleDevTools' }),
  ];
  const help: Item[] = [
    item('Rules of Sudoku', 'rules'),
    item('Keyboard Help', 'keyboard-help', 'F1'),
    SEPARATOR,
    { label: 'Open Error Log', click: () => void openLog() },
    ...onlyIf(!IS_MAC, about),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onlyIf(IS_MAC, { label: app.name, submenu: application }),
      { label: 'File', submenu: file },
      { label: 'Edit', submenu: edit },
      { label: 'View', submenu: view },
      ...onlyIf(IS_MAC, { role: 'windowMenu' }),
      { label: 'Help', role: 'help', submenu: help },
    ]),
  );
}
