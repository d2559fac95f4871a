import type { Message } from '../../../src-shared/text/message.ts';

/** Words a message. The catalogue loads only now, so a run with nothing to report starts sooner. */
export const english = async (message: Message): Promise<string> =>
  (await import('../../../src-shared/text/index.ts')).inEnglish(message);
