import * as v from 'valibot';
import { settingsSchema, type Settings } from '../settings.ts';
import { OFFERED_LANGUAGES, PSEUDO, type LanguageId } from '../text/languages.ts';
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
  | 'back-up'
  | 'restore'
  | 'undo'
  | 'redo'
  | 'rules'
  | 'keyboard-help'
  | 'about';

/** The licence of something that ships inside Nonet. */
export interface Notice {
  readonly name: string;
  readonly licence: string;
  readonly text: string;
}

interface About {
  readonly version: string;
  readonly electron: string;
  readonly notices: readonly Notice[];
}

export const appMethods = {
  'app.about': takes(nothing).gives<About>(),
  /** That language, or else the one in use. Its messages are JSON, which crosses to the page fastest. */
  'app.language': takes(v.optional(v.picklist([...OFFERED_LANGUAGES, PSEUDO]))).gives<{
    id: LanguageId;
    messages: string;
  }>(),
  'app.settings': takes(nothing).gives<Settings>(),
  'app.changeSettings': takes(v.partial(settingsSchema)).gives<Settings>(),
  'app.logError': takes(text(10_000)).gives(),
};

export interface AppEvents {
  'app.command': MenuCommand;
  'app.languageChanged': LanguageId;
  'app.settingsChanged': Settings;
}
