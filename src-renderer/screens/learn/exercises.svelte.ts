import type { Exercise } from '../../../src-shared/ipc/learn.ts';
import { CLASSIC, layoutOf } from '../../../src-shared/puzzle/layout.ts';
import type { TechniqueId } from '../../../src-shared/puzzle/techniques.ts';
import { errorText } from '../../../src-shared/text/index.ts';
import { call } from '../../services/api.ts';

/** Fresh positions for one technique, one after another. */
export class Exercises {
  current = $state.raw<Exercise>();
  layout = $derived(this.current ? layoutOf(this.current.rules) : CLASSIC);
  problem = $state('');
  readonly #technique: () => TechniqueId;

  constructor(technique: () => TechniqueId) {
    this.#technique = technique;
    void this.next();
  }

  async next(): Promise<void> {
    try {
      this.current = await call('learn.exercise', this.#technique());
      this.problem = '';
    } catch (error) {
      this.problem = errorText(error);
    }
  }
}
