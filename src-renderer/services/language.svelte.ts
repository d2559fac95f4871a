import { defaultLanguage } from '../../src-shared/text/default-language.ts';
import { grammarOf } from '../../src-shared/text/grammar.ts';
import { followLanguage } from '../../src-shared/text/index.ts';
import type { Language } from '../../src-shared/text/language.ts';
import type { LanguageId } from '../../src-shared/text/languages.ts';
import { call, on } from './api.ts';

// Every `t` reads this, so whatever shows words is drawn again when it changes.
let current = $state.raw<Language>();
followLanguage(() => current ?? defaultLanguage());

let latest = 0;

/** The page holds no words of its own. With no id, it takes the language that main is in. */
export async function fetchLanguage(wanted?: LanguageId): Promise<void> {
  const request = ++latest;
  const { id, messages } = await call('app.language', wanted);
  if (current && request !== latest) return;
  current = { ...grammarOf(id), messages: JSON.parse(messages) };
  // Screen readers choose their voice by this, and Chinese and Japanese their fonts.
  document.documentElement.lang = current.locale;
}

on('app.languageChanged', fetchLanguage);
