export interface Lesson {
  /** One line, for a list of techniques. */
  readonly summary: string;
  /** How it works and why, in paragraphs. */
  readonly how: readonly string[];
  /** How to find it on a board. */
  readonly spot: string;
}
