// Published puzzles, drawn and then spoilt as a camera would. They stand in for the kinds of which
// the data has no real picture. Their drawing shares no code with the one that training uses.
import { photograph, type Shot } from '../../src-main/features/scan/testing/camera.ts';
import {
  drawVariant,
  type VariantStyle,
} from '../../src-main/features/scan/testing/draw-variant.ts';
import { generatorFor } from '../../src-shared/engines.ts';
import { gridStringOf } from '../../src-shared/puzzle/grid.ts';
import { KINDS } from '../../src-shared/puzzle/kinds.ts';
import { rulesKey, type Rules } from '../../src-shared/puzzle/rules.ts';
import type { Picture } from '../../src-shared/scan/picture.ts';
import type { ScannedGrid } from '../../src-shared/scan/scan.ts';
import { range } from '../../src-shared/scan/statistics.ts';
import { recordsIn, type VariantRecord } from '../variant-records.ts';

export interface Shown extends Pick<ScannedGrid, 'rules' | 'puzzle' | 'attempt'> {
  readonly name: string;
  readonly picture: Picture;
  /** No label says where they are, so they are not checked. */
  readonly hasNotes?: boolean;
}

/** The words of a key to the rules, whatever symbols their regions have. */
const keyOf = ({ regions, ...rules }: Rules): string[] =>
  rulesKey({
    ...rules,
    regions: regions?.replace(/./g, (one) => `${regions.indexOf(one)},`),
  }).split(' ');

export function faultsIn(reading: ScannedGrid | undefined, shown: Shown): string[] {
  if (reading?.rules.size !== shown.rules.size) return [`size ${reading?.rules.size ?? 'unread'}`];
  const [wanted, read] = [shown.rules, reading.rules].map(keyOf);
  return [
    ...wanted.filter((part) => part && !read.includes(part)).map((part) => `missed ${part}`),
    ...read.filter((part) => part && !wanted.includes(part)).map((part) => `read ${part}`),
    ...(shown.hasNotes ? [] : reading.notes).map(({ cell }) => `notes in cell ${cell}`),
    ...range(shown.puzzle.length).flatMap((cell) => {
      const [truth, seen] = [shown, reading].map((grid) => grid.puzzle[cell] + grid.attempt[cell]);
      return truth === seen ? [] : [`cell ${cell}: ${truth} read as ${seen}`];
    }),
  ];
}

const SHOTS: readonly Shot[] = [
  { degrees: 3, tilt: 0.1, shadow: 0.2 },
  { degrees: 94, tilt: 0.2, blur: 1.2 },
  { degrees: -7, curve: 0.02, shadow: 0.4, noise: 7 },
  { degrees: 181, blur: 1.6, noise: 6 },
  { degrees: 12, tilt: 0.3, curve: 0.01, shadow: 0.3 },
];

const DARK = { paper: '#1e2128', ink: '#e9e6df', rule: '#4a4f5a', shade: '#363c4a' };

const KILLER_STYLES: readonly VariantStyle[] = [
  { cages: 'dashed' },
  { cages: 'dotted', inset: 0.11, sumSize: 0.3 },
  { cages: 'solid', inset: 0.1, sumSize: 0.24 },
  { cages: 'tinted' },
  { cages: 'as Nonet does', sumSize: 0.23 },
  { cages: 'dashed', inset: 0.07, sumSize: 0.32, rule: '#444444' },
];

const OTHER_STYLES: readonly VariantStyle[] = [
  { diagonals: 'drawn', symbols: 'letters' },
  { diagonals: 'shaded', symbols: 'numbers' },
];

/** Every other round of the styles has its first three rows answered. */
async function* drawn(
  records: readonly VariantRecord[],
  styles: readonly VariantStyle[],
  byCamera: boolean,
): AsyncGenerator<Shown> {
  for (const [at, { rules, puzzle, solution = puzzle }] of records.entries()) {
    const style = styles[at % styles.length];
    const isWorked = Math.floor(at / styles.length) % 2 === 1 && rules.size <= 9;
    const answered = isWorked ? rules.size * Math.floor(rules.size / 3) : 0;
    const attempt = solution.slice(0, answered) + puzzle.slice(answered);
    const pixels = rules.size > 9 ? 48 : byCamera ? 80 : 56 + 8 * (at % 4);
    const page = await drawVariant({ rules, clues: puzzle, answers: attempt, style }, pixels);
    const shot = { ...SHOTS[at % SHOTS.length], width: Math.round(1.1 * page.width) };
    const name = `${at}: ${rules.size}×${rules.size} ${Object.values(style).join(' ')}`;
    yield { name, picture: byCamera ? photograph(page, shot) : page, rules, puzzle, attempt };
  }
}

const spread = <Item>(items: readonly Item[], count: number): Item[] =>
  range(count).map((at) => items[Math.floor((at * items.length) / count)]);

const killers = (count: number): VariantRecord[] =>
  spread(recordsIn('variants/killer.jsonl'), count);

async function* otherKinds(): AsyncGenerator<Shown> {
  const published = recordsIn('variants/sizes-and-x.jsonl');
  const plain = published.filter(({ rules }) => !rules.diagonals);
  const windoku = await generatorFor(KINDS.windoku);
  const windokus = range(4).map((seed) => {
    const { rules, givens, solution } = windoku.generate({ level: 'easy', seed });
    return { rules, puzzle: gridStringOf(givens), solution: gridStringOf(solution) };
  });
  const sizes = [4, 6, 12, 16].flatMap((size) =>
    spread(
      plain.filter(({ rules }) => rules.size === size),
      4,
    ),
  );
  const xs = published.filter(({ rules }) => rules.diagonals);
  yield* drawn([...sizes, ...spread(xs, 8), ...windokus], OTHER_STYLES, true);
}

export const STAND_INS: Readonly<Record<string, () => AsyncGenerator<Shown>>> = {
  'Drawn Killers, photographed': () => drawn(killers(24), KILLER_STYLES, true),
  'Drawn Killer screenshots': () =>
    drawn(
      killers(14),
      [
        ...KILLER_STYLES.map((style) => ({ ...style, typed: '#1f56c4' })),
        { ...DARK, typed: '#6fa0ff' },
      ],
      false,
    ),
  'Drawn jigsaws, photographed': () =>
    drawn(spread(recordsIn('variants/jigsaw.jsonl'), 12), [{}, { regions: 'coloured' }], true),
  'Drawn sizes, X and Windoku, photographed': otherKinds,
};
