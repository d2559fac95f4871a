import * as v from 'valibot';
import { Failure, failureDataOf } from '../../src-shared/failure.ts';
import type { Answer } from '../../src-shared/ipc/bridge.ts';
import { methods, type Methods } from '../../src-shared/ipc/contract.ts';
import type { HandlersOf, Method } from '../../src-shared/ipc/method.ts';
import { message } from '../../src-shared/text/message.ts';

export type Handlers = HandlersOf<Methods>;

const LONGEST_ECHO = 200;

function checkedInput(name: keyof Methods, input: unknown): unknown {
  const method: Method = methods[name];
  const result = v.safeParse(method.input, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const detail = [v.getDotPath(issue), issue.message]
    .filter(Boolean)
    .join(': ')
    .slice(0, LONGEST_ECHO);
  throw new Failure('invalid', message('failure.refused', { detail }));
}

const isMethod = (name: unknown): name is keyof Methods =>
  typeof name === 'string' && Object.hasOwn(methods, name);

/** Checks a call against the table, and only then lets its handler see it. Never throws. */
export async function dispatch(
  handlers: Handlers,
  name: unknown,
  input: unknown,
  onBug: (error: unknown) => void,
): Promise<Answer<unknown>> {
  try {
    if (!isMethod(name)) throw new Failure('invalid', message('failure.noSuchMethod'));
    const handler = handlers[name] as (input: unknown) => unknown;
    return { ok: true, value: await handler(checkedInput(name, input)) };
  } catch (error) {
    const failure = failureDataOf(error);
    if (failure.code === 'internal') onBug(error);
    return { ok: false, failure };
  }
}
