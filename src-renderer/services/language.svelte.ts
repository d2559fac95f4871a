import { english, followLanguage } from '../../src-shared/text/index.ts';
import type { LanguageId } from '../../src-shared/text/languages.ts';
import { loadLanguage } from '../../src-shared/text/load-language.ts';
import { on } from './api.ts';

// Every `t` reads this, so whatever shows words is drawn again when it changes.
let current = $state.raw(english);
followLanguage(() => current);

let wanted: LanguageId | undefined;

export async function adoptLanguage(id: LanguageId): Promise<void> {
  wanted = id;
  const language = await loadLanguage(id);
  if (wanted !== id) return;
  current = language;
  // Screen readers choose their voice by this, and Chinese and Japanese their fonts.
  document.documentElement.lang = language.locale;
}

on('app.languageChanged', adoptLanguage);
