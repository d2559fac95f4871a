// Tells digits from notes and from traces. The network sees one cell at a time; the page as a whole
// adds how dark its print is, how dark and large this hand writes, and whether it makes notes.
import type { Content } from './prediction.ts';
import { clamped, mean, median, quantile } from './statistics.ts';
import type { Strokes } from './strokes.ts';

/** What is in one cell, seen alone. */
export interface Mark extends Strokes {
  readonly column: number;
  readonly row: number;
  readonly content: Content;
  readonly handwritten: number;
}

const SURE = 0.9;
/** Fewer digits than this do not show what is usual. */
const FEWEST_EXAMPLES = 2;
/** Light and focus change across a page, so ink is compared with that of the nearest digits. */
const NEAREST = 7;
/** Below this share of the usual strength, a digit is ever more likely to be a trace. */
const FAINT = 0.42;
/** From this share of it, a mark is unlikely to be one. */
const FULL = 0.6;
/** Below this share of the usual size, a digit is ever more likely to be a note. */
const SMALL = 0.65;
/** And beyond this distance from the usual place, in cells. */
const OFF_CENTRE = 0.12;
/** A hand whose answers spread less than this, in cells, writes them all as small as notes. */
const SMALL_HAND = 0.125;
/** A kind of content that this share of the other cells hold is no surprise. */
const COMMON = 0.15;

const gapBetween = (a: Mark, b: Mark): number => Math.hypot(a.row - b.row, a.column - b.column);

/** The mark's strength as a share of that of the examples around it. */
function strengthAmong(examples: readonly Mark[], mark: Mark): number | undefined {
  const others = examples.filter((other) => other !== mark);
  if (others.length < FEWEST_EXAMPLES) return undefined;
  const nearest = others.sort((a, b) => gapBetween(a, mark) - gapBetween(b, mark));
  const strengths = nearest.map(({ strength }) => strength);
  // The nearest may all be traces, where part of the page was rubbed out.
  const usual = Math.max(median(strengths.slice(0, NEAREST)), 0.7 * quantile(strengths, 0.75));
  return mark.strength / (usual + 0.001);
}

/** The log odds that a mark of this share of the usual strength was rubbed out or shows through. */
const oddsOfTrace = (share: number): number =>
  share < FAINT
    ? 9 * Math.log(FAINT / (share + 0.01))
    : -2.5 * Math.min(1, (share - FAINT) / (FULL - FAINT));

/** What each cell holds, in the light of the others. */
export function contentsOf(marks: readonly Mark[]): Content[] {
  const digits = marks.filter(({ content }) => content.digit > SURE);
  const printed = digits.filter(({ handwritten }) => handwritten < 0);
  const written = digits.filter(({ handwritten }) => handwritten > 0);
  const unprinted = marks.filter((mark) => !printed.includes(mark));
  const [right, down, spread] = (['right', 'down', 'spread'] as const).map((part) =>
    median(written.map((mark) => mark[part])),
  );

  /** What few other cells hold is less likely here too. */
  const priorOf = (kind: keyof Content, mark: Mark): number => {
    const others = unprinted.filter((other) => other !== mark);
    const share = others.length > 0 ? mean(others.map(({ content }) => content[kind] ** 3)) : 1;
    return Math.min(COMMON, share + 0.015);
  };

  const traceOdds = (mark: Mark): number => {
    const byPrint = strengthAmong(printed, mark);
    // An app may set answers in a pale colour, so faint type is never ruled out by this alone.
    if (mark.handwritten < 0) return byPrint === undefined ? 0 : clamped(oddsOfTrace(byPrint), 3.5);
    const byHand = strengthAmong(written, mark);
    const withoutHand = Math.max(0, oddsOfTrace(1.6 * (byPrint ?? 1)));
    if (byHand === undefined) return withoutHand;
    // A few traces must not vouch for each other.
    const isSparse = written.length < NEAREST && withoutHand > 0;
    return isSparse ? Math.max(withoutHand, oddsOfTrace(byHand)) : oddsOfTrace(byHand);
  };

  const offsetOf = (mark: Mark): number => Math.hypot(mark.right - right, mark.down - down);
  const offCentre = Math.max(OFF_CENTRE, 2 * median(written.map(offsetOf)));
  const noteOdds = (mark: Mark): number => {
    if (written.length < FEWEST_EXAMPLES || mark.handwritten < 0) return 0;
    const size = (mark.spread + 0.005) / spread;
    const writesSmall = spread < SMALL_HAND && written.length > 2 * NEAREST;
    if (writesSmall && size > SMALL && size < 1.2) return -2.5;
    // Never below 0, as two notes side by side are as wide as an answer.
    const odds = 8 * Math.log(SMALL / size) + 30 * Math.max(0, offsetOf(mark) - offCentre);
    return Math.max(0, Math.min(5, odds));
  };

  return marks.map((mark) => {
    const { blank, digit, notes } = mark.content;
    const trace = traceOdds(mark);
    const asBlank = blank * priorOf('blank', mark) * Math.exp(trace);
    // A page with no answers still has clues that are hard to see.
    const asDigit = digit * (mark.handwritten < 0 ? COMMON : priorOf('digit', mark));
    // Notes may be lighter than answers, and lie at the edge, where strength is not measured.
    const asNotes = notes * priorOf('notes', mark) * Math.exp(Math.max(0, trace / 2, trace - 3));
    const inked = (asDigit + asNotes) / (asBlank + asDigit + asNotes);
    // Size and place only choose between a digit and notes.
    const digitShare = asDigit / (asDigit + asNotes * Math.exp(noteOdds(mark)));
    return { blank: 1 - inked, digit: inked * digitShare, notes: inked * (1 - digitShare) };
  });
}
