import * as v from 'valibot';
import { OFFERED_LANGUAGES } from './text/languages.ts';
import { KIND_IDS } from './puzzle/kinds.ts';

/** What the player can choose in Settings. */
export const settingsSchema = v.strictObject({
  language: v.picklist(['system', ...OFFERED_LANGUAGES]),
  theme: v.picklist(['system', 'light', 'dark']),
  colourBlind: v.boolean(),
  highContrast: v.boolean(),
  textSize: v.picklist(['small', 'normal', 'large', 'largest']),
  reducedMotion: v.boolean(),
  showTimer: v.boolean(),
  pauseOnFocusLoss: v.boolean(),
  /** Before the first help in a game that could still take a best time. */
  askBeforeHelp: v.boolean(),
  mistakes: v.picklist(['never', 'repeats', 'at-once']),
  inputOrder: v.picklist(['cell-first', 'digit-first']),
  highlightPeers: v.boolean(),
  highlightLikeDigits: v.boolean(),
  showRemaining: v.boolean(),
  tidyNotes: v.boolean(),
  /** Every blank shows its live candidates, in place of the written notes. */
  autoNotes: v.boolean(),
  /** Letters and numbers round the board, and the move box that goes with them. */
  coordinates: v.boolean(),
  tintedCages: v.boolean(),
  /** The kind of puzzle that was last chosen in the lobby. */
  kind: v.picklist(KIND_IDS),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  colourBlind: false,
  highContrast: false,
  textSize: 'normal',
  reducedMotion: false,
  showTimer: true,
  pauseOnFocusLoss: false,
  askBeforeHelp: true,
  mistakes: 'repeats',
  inputOrder: 'cell-first',
  highlightPeers: true,
  highlightLikeDigits: true,
  showRemaining: true,
  tidyNotes: true,
  autoNotes: false,
  coordinates: false,
  tintedCages: false,
  kind: 'classic',
};
