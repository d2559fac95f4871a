import type { FailureData } from '../failure.ts';

export const CALL_CHANNEL = 'nonet:call';
export const EVENT_CHANNEL = 'nonet:event';

/** Only an error's message would cross IPC, so failures travel as values. */
export type Answer<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly failure: FailureData };

/** All that the preload gives the page, as `window.nonet`. */
export interface Bridge {
  call(method: string, input: unknown): Promise<Answer<unknown>>;
  listen(listener: (event: string, payload: unknown) => void): void;
}
