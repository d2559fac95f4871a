import * as v from 'valibot';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '../../src-shared/settings.ts';
import type { Store } from './store.ts';
import { storedValue } from './values.ts';

export interface StoredSettings {
  get(): Settings;
  change(changes: Partial<Settings>): Settings;
  onChange(listener: (settings: Settings) => void): void;
}

export function storedSettings(store: Store): StoredSettings {
  // Partial, so that a setting added later takes its default and the others are kept.
  const stored = storedValue(store, 'settings', v.partial(v.object(settingsSchema.entries)), {});
  const listeners: ((settings: Settings) => void)[] = [];
  let current: Settings;

  function reload(): void {
    current = { ...DEFAULT_SETTINGS, ...stored.get() };
    for (const listener of listeners) listener(current);
  }
  reload();
  store.onReplaced(reload);

  return {
    get: () => current,
    change(changes) {
      stored.set({ ...current, ...changes });
      reload();
      return current;
    },
    onChange: (listener) => void listeners.push(listener),
  };
}
