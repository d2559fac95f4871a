import { Failure } from '../../src-shared/failure.ts';
import { reasonOf } from '../../src-shared/text/message-error.ts';
import { errorText, t } from '../../src-shared/text/index.ts';
import { toast } from '../ui/toasts.svelte.ts';
import { call } from './api.ts';

/** Tells the user. A cancellation is their own doing, and a bug of ours is logged too. */
export function showError(error: unknown): void {
  if (error instanceof Failure) {
    if (error.code !== 'cancelled') toast(errorText(error), 'problem');
    return;
  }
  const details = (error instanceof Error && error.stack) || String(error);
  call('app.logError', details.slice(0, 10_000)).catch(console.error);
  // After the log, since an error at launch can come before the language.
  toast(t('failure.unexpected', { reason: reasonOf(error) }), 'problem');
}

/** So that a failed call never passes in silence, even where nobody catches it. */
export function reportUncaughtErrors(): void {
  window.addEventListener('error', ({ error }) => error && showError(error));
  window.addEventListener('unhandledrejection', (event) => {
    if (event.reason instanceof Failure && event.reason.code !== 'internal') event.preventDefault();
    showError(event.reason);
  });
}
