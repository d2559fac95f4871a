import { onDestroy } from 'svelte';
import { digitsIn, givensIn } from '../../src-shared/puzzle/board-state.ts';
import type { Adviser, OpenAdvice } from './adviser.svelte.ts';

const kept = new Map<string, { readonly digits: string; readonly advice: OpenAdvice }>();

/**
 * Keeps open advice when the calling component goes, and opens it again for the next one with the
 * same key, unless a digit has changed since.
 */
export function keepAdvice(adviser: Adviser, key: string): void {
  const digits = (): string =>
    givensIn(adviser.subject.board) + digitsIn(adviser.subject.board).join();
  const left = kept.get(key);
  kept.delete(key);
  if (left?.digits === digits()) adviser.reopen(left.advice);
  onDestroy(() => {
    const advice = adviser.openAdvice;
    if (advice) kept.set(key, { digits: digits(), advice });
  });
}
