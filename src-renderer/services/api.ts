import { Failure } from '../../src-shared/failure.ts';
import type { Bridge } from '../../src-shared/ipc/bridge.ts';
import type { Events, Methods } from '../../src-shared/ipc/contract.ts';
import type { InputOf, OutputOf } from '../../src-shared/ipc/method.ts';
import { t } from '../../src-shared/text/index.ts';

function connect(): Bridge {
  const { nonet } = window as { nonet?: Bridge };
  if (nonet) return nonet;
  // On Linux, Electron silently skips a preload whose path the locale cannot spell.
  document.body.textContent = t('shell.noPreload');
  throw new Error('The preload script did not run.');
}

const bridge = connect();

type Arguments<Input> = undefined extends Input ? [input?: Input] : [input: Input];

/** Asks main, and throws its Failure. A `$state` proxy cannot be sent: use `$state.raw`. */
export async function call<Name extends keyof Methods>(
  method: Name,
  ...[input]: Arguments<InputOf<Methods[Name]>>
): Promise<OutputOf<Methods[Name]>> {
  const answer = await bridge.call(method, input);
  if (!answer.ok) throw new Failure(answer.failure.code, answer.failure.reason);
  return answer.value as OutputOf<Methods[Name]>;
}

const events = new EventTarget();
bridge.listen((event, detail) => events.dispatchEvent(new CustomEvent(event, { detail })));

/** Listens to main. Returns the way to stop, so it can be the body of an `$effect`. */
export function on<Name extends keyof Events>(
  event: Name,
  listener: (payload: Events[Name]) => void,
): () => void {
  const unwrap = (received: Event): void => listener((received as CustomEvent).detail);
  events.addEventListener(event, unwrap);
  return () => events.removeEventListener(event, unwrap);
}
