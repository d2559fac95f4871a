import { cleanName } from '../names.ts';
import { leadsToSolution } from '../solutions.ts';

/** What the text above a grid says about it. */
export interface Heading {
  readonly name?: string;
  /** A numbered title or a comment parts a grid from the one before, unless it says "solution". */
  readonly startsPuzzle: boolean;
}

/** `Difficulty: Easy` and the like describe the puzzle above as often as the one below. */
const STATISTIC = /^[\p{L} /]+: ?\S+$/u;

function nameIn(text: string): string | undefined {
  // A Markdown fence, and the line that tells Excel the separator.
  if (/^(```|sep=.$)/.test(text)) return undefined;
  // In an .sdk file each tag is a letter, and D is the description.
  if (/^#[A-Z](?![a-z])|^#Uhttp/.test(text)) return text[1] === 'D' ? text.slice(2) : undefined;
  // As Nonet writes a name. A banner has its signs in runs.
  if (/^# \S/.test(text) && /[\p{L}\d]/u.test(text) && !/^# .*([#=*-]{2}|[,;:"\t#]\s*$)/.test(text))
    return text.slice(2);
  const name = text.replace(/^[\s#/%"=*-]+/, '').replace(/[\s,;:"=*-]{1,200}$/, '');
  const isComment = /^\s*#/.test(text);
  if (isComment) return /[\p{L}\d]/u.test(name) ? name : undefined;
  return /\p{L}/u.test(name) && !STATISTIC.test(name) && !name.startsWith('[') ? name : undefined;
}

export function headingAfter(earlier: Heading | undefined, raw: string): Heading {
  const text = raw.slice(0, 400);
  return {
    name: cleanName(nameIn(text)) ?? earlier?.name,
    startsPuzzle: /^\s*#|\d/.test(text) && !leadsToSolution(text),
  };
}
