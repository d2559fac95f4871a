import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { EMPTY_GRID_STRING } from '../../src-shared/classic/grid.ts';
import { Failure } from '../../src-shared/failure.ts';
import { methods } from '../../src-shared/ipc/contract.ts';
import { t } from '../../src-shared/text/index.ts';
import { message } from '../../src-shared/text/message.ts';
import { dispatch } from './dispatch.ts';

const everyMethod = (handler) => new Proxy({}, { get: () => handler });

const ENDS_IN_A_LIMIT = ['max_length', 'length', 'regex', 'check', 'iso_date', 'uuid'];
const ALWAYS_SMALL = ['undefined', 'null', 'boolean', 'number', 'literal', 'picklist'];

/** The places in a schema that would take a value of any size, or pass on unknown keys. */
function unbounded(schema, path) {
  if (ALWAYS_SMALL.includes(schema.type)) return [];
  if (schema.wrapped) return unbounded(schema.wrapped, path);
  if (['union', 'variant'].includes(schema.type)) {
    return schema.options.flatMap((option) => unbounded(option, path));
  }
  if (['object', 'strict_object', 'tuple', 'strict_tuple'].includes(schema.type)) {
    return Object.entries(schema.entries ?? schema.items).flatMap(([key, entry]) =>
      unbounded(entry, `${path}.${key}`),
    );
  }
  const isLimited = (step) => ENDS_IN_A_LIMIT.includes(step.type) || step.pipe?.some(isLimited);
  const within = schema.item ? unbounded(schema.item, `${path}[]`) : [];
  return isLimited(schema) ? within : [path, ...within];
}

describe.each(Object.keys(methods))('%s', (name) => {
  test('bounds the size of everything that it takes', () => {
    expect(unbounded(methods[name].input, name)).toEqual([]);
  });

  test('refuses malformed and oversized input before its handler runs', async () => {
    const handler = vi.fn();
    const hostile = [Number.NaN, 1.5e300, 10n, [[[]]], { id: "1' OR 1=1" }, 'x'.repeat(1 << 21)];
    for (const input of hostile) {
      const answer = await dispatch(everyMethod(handler), name, input, handler);
      expect(answer).toMatchObject({ ok: false, failure: { code: 'invalid' } });
      expect(t(answer.failure.reason).length).toBeLessThan(300);
    }
    expect(handler).not.toHaveBeenCalled();
  });
});

test('only the methods in the table exist', async () => {
  const handler = vi.fn();
  const names = fc.sample(fc.anything(), { seed: 1, numRuns: 100 });
  for (const name of [...names, 'constructor', '__proto__', 'toString']) {
    expect((await dispatch(everyMethod(handler), name, undefined, handler)).ok).toBe(false);
  }
  expect(handler).not.toHaveBeenCalled();
});

test('a file past the limit is refused with the limit', async () => {
  const answer = await dispatch({}, 'solve.read', new Uint8Array(64 * 2 ** 20 + 1), vi.fn());
  expect(t(answer.failure.reason)).toContain('larger than 64 MB');
});

test('failures keep their code, and only our own bugs are logged', async () => {
  const onBug = vi.fn();
  const failing = (error) =>
    dispatch(
      everyMethod(() => Promise.reject(error)),
      'solve.examine',
      { givens: EMPTY_GRID_STRING },
      onBug,
    );
  expect((await failing(new Failure('file', message('game.over')))).failure).toEqual({
    code: 'file',
    reason: { id: 'game.over' },
  });
  expect(onBug).not.toHaveBeenCalled();
  expect((await failing(new TypeError('Oops'))).failure.code).toBe('internal');
  expect(onBug).toHaveBeenCalledOnce();
});
