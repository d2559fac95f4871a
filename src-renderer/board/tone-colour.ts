import type { Tone } from '../../src-shared/puzzle/marks.ts';

export const TONE_COLOURS: Readonly<Record<Tone, string>> = {
  focus: 'var(--hint-ink)',
  off: 'var(--hint-ink)',
  on: 'var(--pen)',
  extra: 'var(--extra)',
  place: 'var(--right)',
  remove: 'var(--wrong)',
};
