import { app } from 'electron';
import type { Settings } from '../../src-shared/settings.ts';
import { followLanguage } from '../../src-shared/text/index.ts';
import { languageFor, type LanguageId } from '../../src-shared/text/languages.ts';
import { loadLanguage } from '../../src-shared/text/load-language.ts';
import type { StoredSettings } from '../store/settings.ts';

/** Settings come first, then `--lang`, then the system. */
const languageIn = ({ language }: Settings): LanguageId =>
  language === 'system'
    ? languageFor([app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()])
    : language;

/** Keeps main in the language that is wanted, and gives a way to ask which that is. */
export async function keepLanguage(
  settings: StoredSettings,
  onChange: (id: LanguageId) => void,
): Promise<() => LanguageId> {
  let wanted: LanguageId = 'en';

  async function adopt(id: LanguageId): Promise<void> {
    if (id === wanted) return;
    wanted = id;
    const language = await loadLanguage(id);
    if (id !== wanted) return;
    followLanguage(() => language);
    onChange(id);
  }

  await adopt(languageIn(settings.get()));
  settings.onChange((changed) => void adopt(languageIn(changed)));
  return () => wanted;
}
