import { errorText } from '../../../src-shared/text/index.ts';

/** A position or puzzle that main is making. Only the latest request counts. */
export class Coming<Made> {
  current = $state.raw<Made>();
  problem = $state('');
  readonly #ask: () => Promise<Made>;
  #latest = 0;

  constructor(ask: () => Promise<Made>) {
    this.#ask = ask;
    void this.next();
  }

  /** The old one goes at once, so that no answer can be given to it meanwhile. */
  async next(): Promise<void> {
    const request = ++this.#latest;
    [this.current, this.problem] = [undefined, ''];
    try {
      const made = await this.#ask();
      if (request === this.#latest) this.current = made;
    } catch (error) {
      if (request === this.#latest) this.problem = errorText(error);
    }
  }
}
