import * as v from 'valibot';
import type { Store } from './store.ts';

export interface StoredValue<Value> {
  /** The fallback where nothing is stored, or what is stored does not fit the schema. */
  get(): Value;
  set(value: Value): void;
}

function parsedJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

/** A small JSON value kept under a key, such as the settings. */
export function storedValue<Value>(
  store: Store,
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
): StoredValue<Value> {
  return {
    get() {
      const json = store.read((db) =>
        db
          .prepare<[string], string>('SELECT json FROM stored_values WHERE key = ?')
          .pluck()
          .get(key),
      );
      if (json === undefined) return fallback;
      const result = v.safeParse(schema, parsedJson(json));
      return result.success ? result.output : fallback;
    },
    set(value) {
      const json = JSON.stringify(v.parse(schema, value));
      store.write((db) => db.prepare('REPLACE INTO stored_values VALUES (?, ?)').run(key, json));
    },
  };
}
