import { digitOf, holdsCommand } from '../../board/keys.ts';
import { afterBackspace, afterDigit, afterErase, type Typed } from './editing.ts';
import type { Editor } from './editor.svelte.ts';

/** What a key does to the draft, or undefined for a key that is not for the board. */
export function afterKey({ draft, layer, caret }: Editor, event: KeyboardEvent): Typed | undefined {
  if (holdsCommand(event) || event.altKey) return undefined;
  const pressesControl = event.key === ' ' && (event.target as Element).closest('button');
  const skips = event.key === '.' || event.key === ' ' || event.code === 'NumpadDecimal';
  const digit = skips && event.key !== 'Delete' && !pressesControl ? 0 : digitOf(event);
  if (digit !== undefined) return afterDigit(draft, layer, caret, digit);
  if (event.key === 'Backspace') return afterBackspace(draft, layer, caret);
  return event.key === 'Delete' ? afterErase(draft, layer, caret) : undefined;
}
