import { english } from './english.ts';
import type { Language } from './language.ts';

/** In use until another is followed. The page's build replaces this file, to leave English out. */
export const defaultLanguage = (): Language => english;
