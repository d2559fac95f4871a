import type { Language } from './language.ts';

interface Translation {
  /** In the language itself. */
  readonly name: string;
  load(): Promise<{ default: Partial<Language['messages']> }>;
}

/** By BCP 47 tag, in the order in which they are offered. The tags are stored. */
export const TRANSLATIONS = {
  de: { name: 'Deutsch', load: () => import('./de/messages.json', { with: { type: 'json' } }) },
  es: { name: 'Español', load: () => import('./es/messages.json', { with: { type: 'json' } }) },
  fr: { name: 'Français', load: () => import('./fr/messages.json', { with: { type: 'json' } }) },
  'pt-BR': {
    name: 'Português (Brasil)',
    load: () => import('./pt-BR/messages.json', { with: { type: 'json' } }),
  },
  ja: { name: '日本語', load: () => import('./ja/messages.json', { with: { type: 'json' } }) },
  'zh-Hans': {
    name: '简体中文',
    load: () => import('./zh-Hans/messages.json', { with: { type: 'json' } }),
  },
} as const satisfies Record<string, Translation>;

type Translated = keyof typeof TRANSLATIONS;

/** English made a third longer, to show what a wordy language would cut off. Only `--lang` has it. */
export const PSEUDO = 'en-XA';

export const OFFERED_LANGUAGES = ['en', ...(Object.keys(TRANSLATIONS) as Translated[])] as const;

export type LanguageId = (typeof OFFERED_LANGUAGES)[number] | typeof PSEUDO;

export const languageName = (id: (typeof OFFERED_LANGUAGES)[number]): string =>
  id === 'en' ? 'English' : TRANSLATIONS[id].name;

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
