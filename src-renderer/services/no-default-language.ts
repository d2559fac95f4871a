/** Built into the page in place of text/default-language.ts, since main sends it its language. */
export function defaultLanguage(): never {
  throw new Error('Words were asked for before the page had its language.');
}
