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
  const stored = storedValue(store, 'settings', v.object(settingsSchema.entries), DEFAULT_SETTINGS);
  const listeners: ((settings: Settings) => void)[] = [];
  let current: Settings;

  function reload(): void {
    current = stored.get();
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
