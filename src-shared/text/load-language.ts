import { english } from './index.ts';
import { intlGrammar } from './intl-grammar.ts';
import type { Language } from './language.ts';
import { PSEUDO, TRANSLATIONS, type LanguageId } from './languages.ts';

export async function loadLanguage(id: LanguageId): Promise<Language> {
  if (id === 'en') return english;
  if (id === PSEUDO) return (await import('./pseudo.ts')).pseudoLanguageOf(english);
  const { default: translated } = await TRANSLATIONS[id].load();
  // English fills the gaps, so that a translation can be tried before it is finished.
  return { ...intlGrammar(id), messages: { ...english.messages, ...translated } };
}
