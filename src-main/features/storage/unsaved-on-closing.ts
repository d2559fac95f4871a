import { errorText, t } from '../../../src-shared/text/index.ts';
import { message } from '../../../src-shared/text/message.ts';
import type { Services } from '../../services/services.ts';

/** Asks before the window closes on work that is only in memory. `backUp` gives null if cancelled. */
export function askAboutUnsavedWork(
  { store, closing }: Pick<Services, 'store' | 'closing'>,
  backUp: () => Promise<string | null>,
): void {
  function isAtRisk(): boolean {
    store.resumeSaving();
    return store.unsaved.exists;
  }

  async function mayClose(): Promise<boolean> {
    let failure: string | undefined;
    for (let { obstacle } = store.status; obstacle; { obstacle } = store.status) {
      const cause = message(`storage.closing.cause.${obstacle}`);
      const choice = await closing.ask({
        message: t('storage.closing.question'),
        detail: [failure, t('storage.closing.detail', { cause })].filter(Boolean).join('\n\n'),
        buttons: [t('storage.backUpElsewhere'), t('storage.closing.discard'), t('control.cancel')],
      });
      if (choice !== 0) return choice === 1;
      try {
        if ((await backUp()) !== null) return true;
        failure = undefined;
      } catch (error) {
        failure = errorText(error);
      }
    }
    // Saving has resumed meanwhile.
    return true;
  }

  closing.guard(isAtRisk, mayClose);
}
