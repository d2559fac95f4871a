import * as v from 'valibot';
import { settingsSchema, type Settings } from '../settings.ts';
import { nothing, takes, text } from './method.ts';

export type ScreenName = 'play' | 'solve' | 'learn' | 'lab' | 'library' | 'history' | 'settings';

/** What the native menu asks of the window. */
export type MenuCommand =
  | `go-${ScreenName}`
  | 'new-game'
  | 'open'
  | 'export'
  | 'print'
  | 'print-booklet'
  | 'undo'
  | 'redo'
  | 'rules'
  | 'keyboard-help'
  | 'about';

export interface Startup {
  readonly settings: Settings;
  readonly version: string;
}

export const appMethods = {
  'app.startup': takes(nothing).gives<Startup>(),
  'app.changeSettings': takes(v.partial(settingsSchema)).gives<Settings>(),
  'app.logError': takes(text(10_000)).gives(),
};

export interface AppEvents {
  'app.command': MenuCommand;
  'app.settings': Settings;
}
