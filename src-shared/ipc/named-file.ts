/** A file as the page knows it: a name and its contents, never a path. */
export interface NamedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The most that is dropped, pasted or opened in the window at once. */
export const LARGEST_INPUT_BYTES = 64 * 2 ** 20;
