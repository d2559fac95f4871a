import type { Settings } from '../../src-shared/settings.ts';
import { call, on } from './api.ts';

const STYLED = [
  'theme',
  'colourBlind',
  'highContrast',
  'textSize',
  'reducedMotion',
  'tintedCages',
] as const;

// Set before anything is mounted.
let current = $state.raw() as Settings;

export const settings = {
  get current(): Settings {
    return current;
  },

  adopt(next: Settings): void {
    current = next;
    for (const key of STYLED) document.documentElement.dataset[key] = String(next[key]);
  },

  async change(changes: Partial<Settings>): Promise<void> {
    settings.adopt({ ...current, ...changes });
    await call('app.changeSettings', changes);
  },
};

on('app.settingsChanged', settings.adopt);
