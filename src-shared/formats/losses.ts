import { message, type Message } from '../text/message.ts';
import type { ParsedPuzzle } from './reading.ts';
import type { Writer } from './write.ts';

/** What some puzzles have besides their clues and rules. */
export interface Extras {
  readonly digits: boolean;
  readonly notes: boolean;
  readonly names: boolean;
}

export const extrasOf = ({ placed, notes, name }: ParsedPuzzle): Extras => ({
  digits: placed?.some(Boolean) ?? false,
  notes: notes?.some(Boolean) ?? false,
  names: name !== undefined,
});

/** Warnings about what the format would leave out. */
export function lossesIn(
  format: Pick<Writer, 'keepsProgress' | 'keepsNotes' | 'keepsNames'>,
  { digits, notes, names }: Extras,
): Message[] {
  const lost = [digits && !format.keepsProgress && 'digits', notes && !format.keepsNotes && 'notes']
    .filter(Boolean)
    .join('_');
  return [
    ...(lost ? [message('export.leavesOut', { lost })] : []),
    ...(names && !format.keepsNames ? [message('export.leavesOutNames')] : []),
  ];
}
