import { english } from './english.ts';
import { grammarOf } from './grammar.ts';
import type { Language } from './language.ts';
import { PSEUDO, type LanguageId, type Translated } from './languages.ts';

export async function loadTranslation(id: Translated): Promise<Partial<Language['messages']>> {
  const file: { default: object } = await import(`./${id}/messages.json`, {
    with: { type: 'json' },
  });
  return file.default;
}

export async function loadLanguage(id: LanguageId): Promise<Language> {
  if (id === 'en') return english;
  if (id === PSEUDO) return (await import('./pseudo.ts')).pseudoLanguageOf(english);
  // English fills the gaps, so that a translation can be tried before it is finished.
  return { ...grammarOf(id), messages: { ...english.messages, ...(await loadTranslation(id)) } };
}
