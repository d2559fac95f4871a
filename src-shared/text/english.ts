import { grammar, messages } from './en/index.ts';
import { formatValue } from './format.ts';
import type { Language } from './language.ts';
import type { Message } from './message.ts';

export const english: Language = { messages, ...grammar };

/** For logs and for what is stored or exported, which stay English. */
export const inEnglish = (message: Message): string => formatValue(message, english);
