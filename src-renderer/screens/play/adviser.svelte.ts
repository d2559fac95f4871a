import type { Mask } from '../../../src-shared/puzzle/candidates.ts';
import type { Marks } from '../../../src-shared/puzzle/marks.ts';
import type { Session } from './session.svelte.ts';

/** The hint or check that is open, and what it draws on the board. */
export class Adviser {
  open = $state<'hint' | 'check'>();
  stage = $state(0);
  marks = $state.raw<Marks>();
  candidates = $state.raw<readonly Mask[]>();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Opens it, or goes on a stage. The help is on record before anything is given away. */
  async ask(kind: 'hint' | 'check'): Promise<void> {
    await this.#session.takeHelp(kind);
    if (!this.#session.inPlay) return;
    this.stage = this.open === kind ? this.stage + 1 : 0;
    this.open = kind;
  }

  close(): void {
    this.open = undefined;
  }
}
