import type { Skill } from '../../../src-shared/course/lessons.ts';

interface Making<Made> {
  readonly skill: Skill;
  readonly made: Promise<Made>;
  readonly stop: AbortController;
}

/** Makes the next position or puzzle while the learner is busy with something else. */
export class MadeAhead<Made> {
  readonly #make: (skill: Skill, signal: AbortSignal) => Promise<Made>;
  #ahead: Making<Made> | undefined;

  constructor(make: (skill: Skill, signal: AbortSignal) => Promise<Made>) {
    this.#make = make;
  }

  /** Gives up one for another skill, which could keep the learner waiting for seconds. */
  prepare(skill: Skill): Promise<Made> {
    if (this.#ahead?.skill === skill) return this.#ahead.made;
    this.#ahead?.stop.abort();
    const stop = new AbortController();
    const ahead = (this.#ahead = { skill, stop, made: this.#make(skill, stop.signal) });
    // Whoever asks next gets a new try, and is told if that fails too.
    ahead.made.catch(() => this.#ahead === ahead && (this.#ahead = undefined));
    return ahead.made;
  }

  take(skill: Skill): Promise<Made> {
    const made = this.prepare(skill);
    this.#ahead = undefined;
    return made;
  }
}
