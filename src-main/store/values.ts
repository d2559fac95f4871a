import * as v from 'valibot';
import { isJsonObject } from '../../src-shared/formats/json-values.ts';
import type { Store } from './store.ts';

export interface StoredValue<Value> {
  /**
   * A field that was added since the value was stored comes from the fallback. The whole fallback
   * is given where nothing is stored, or what is stored still does not fit the schema.
   */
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

/** Fills in the fields that `stored` lacks, at any depth of objects. */
function withDefaults(stored: unknown, defaults: unknown): unknown {
  if (!isJsonObject(stored) || !isJsonObject(defaults)) return stored;
  const kept = Object.entries(stored).map(([name, value]) => [
    name,
    withDefaults(value, defaults[name]),
  ]);
  return { ...defaults, ...Object.fromEntries(kept) };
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
      const stored = parsedJson(json);
      // As it is first, for a schema that converts an older shape by itself.
      for (const value of [stored, withDefaults(stored, fallback)]) {
        const result = v.safeParse(schema, value);
        if (result.success) return result.output;
      }
      return fallback;
    },
    set(value) {
      const json = JSON.stringify(v.parse(schema, value));
      store.write((db) => db.prepare('REPLACE INTO stored_values VALUES (?, ?)').run(key, json));
    },
  };
}
