import { grammar } from './en/grammar.ts';

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `1 clue`, `1,200 clues`. English only: the catalogue has plurals for the window. */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${grammar.number(count)} ${count === 1 ? one : many}`;

/** A game's time: `m:ss`, or `h:mm:ss` from an hour on. */
export function clockText(milliseconds: number): string {
  const total = Math.floor(milliseconds / 1000);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(total / 60);
  return minutes < 60
    ? `${minutes}:${twoDigits(total)}`
    : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(total)}`;
}

/** A computer's time, for the command line and the benchmarks: `0.04 ms`, `12 ms`, `3.5 s`. */
export function durationText(milliseconds: number): string {
  if (milliseconds >= 999.5) return `${(milliseconds / 1000).toFixed(1)} s`;
  if (milliseconds < 0.01) return 'under 0.01 ms';
  return `${milliseconds.toFixed(milliseconds >= 10 ? 0 : milliseconds >= 1 ? 1 : 2)} ms`;
}
