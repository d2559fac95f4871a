/**
 * Each one's own name by its BCP 47 tag, in the order in which they are offered. The tags are stored,
 * and name the folders.
 */
export const TRANSLATIONS = {
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  'pt-BR': 'Português (Brasil)',
  ja: '日本語',
  'zh-Hans': '简体中文',
} as const;

export type Translated = keyof typeof TRANSLATIONS;

/** English made a third longer, to show what a wordy language would cut off. Only `--lang` has it. */
export const PSEUDO = 'en-XA';

export const OFFERED_LANGUAGES = ['en', ...(Object.keys(TRANSLATIONS) as Translated[])] as const;

export type LanguageId = (typeof OFFERED_LANGUAGES)[number] | typeof PSEUDO;

export const languageName = (id: (typeof OFFERED_LANGUAGES)[number]): string =>
  id === 'en' ? 'English' : TRANSLATIONS[id];

const TRADITIONAL_CHINESE = /^zh-(hant|tw|hk|mo)\b/;

/** The first of a person's languages that Nonet has. `pt_PT.UTF-8` gets `pt-BR`, the nearest. */
export function languageFor(wanted: readonly string[]): LanguageId {
  for (const tag of wanted.map((one) => one.toLowerCase().replaceAll('_', '-'))) {
    if (tag === PSEUDO.toLowerCase()) return PSEUDO;
    const [language] = tag.split(/[-.@]/);
    const match = OFFERED_LANGUAGES.find((id) => id.split('-')[0] === language);
    if (match && !TRADITIONAL_CHINESE.test(tag)) return match;
  }
  return 'en';
}
