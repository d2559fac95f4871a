import { puzzleSet } from '../reference-data.ts';
import type { Row } from '../report.ts';
import { explanations } from './explanations.ts';

/** Each of these puzzles takes about a second, so only `--all` tries more than every so many. */
const STRIDE = 25;

export default function suite(flags: readonly string[]): Iterable<Row> {
  const all = flags.includes('--all');
  const lines = puzzleSet('hardest-375').filter((_, at) => all || at % STRIDE === 0);
  return explanations(all ? 'hardest-375' : 'A sample of hardest-375 (see --all)', lines, false);
}
