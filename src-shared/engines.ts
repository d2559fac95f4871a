import { CLASSIC_ENGINE } from './classic/engine.ts';
import { Failure } from './failure.ts';
import type { Engine } from './puzzle/engine.ts';
import { isClassic, type Rules } from './puzzle/rules.ts';
import { message } from './text/message.ts';

/** The one place that knows which engine serves which rules. */
export function engineFor(rules: Rules): Engine {
  if (isClassic(rules)) return CLASSIC_ENGINE;
  throw new Failure('invalid', message('variant.unsupported'));
}
