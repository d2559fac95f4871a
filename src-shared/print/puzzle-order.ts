/** What to ask a generator for, to fill a booklet or a collection. */
import { hasTechnique, KINDS, type KindId } from '../puzzle/kinds.ts';
import { LEVELS, type Level } from '../puzzle/levels.ts';
import { ALL_TECHNIQUE_IDS, techniqueLevel, type TechniqueId } from '../puzzle/techniques.ts';

export interface PuzzleOrder {
  readonly kind: KindId;
  readonly level: Level;
  /** For a mix, which rises from `level` to this one in equal shares. */
  readonly upTo?: Level;
  /** One that every puzzle needs. Its own level then takes the place of the others. */
  readonly technique?: TechniqueId;
}

export interface NewPuzzleRequest {
  readonly kind: KindId;
  readonly level: Level;
  readonly technique?: TechniqueId;
  readonly seed: string;
}

export const levelOfTechnique = (kind: KindId, technique: TechniqueId): Level =>
  techniqueLevel(technique, kind === 'killer');

export const techniquesFor = (kind: KindId): TechniqueId[] =>
  ALL_TECHNIQUE_IDS.filter((id) => hasTechnique(KINDS[kind], id));

/** A request depends on its level and its place among that level's, so asking for more keeps them. */
export function requestsFor(order: PuzzleOrder, count: number, seed: string): NewPuzzleRequest[] {
  const { kind, level: lowest, upTo = lowest, technique } = order;
  const between = LEVELS.slice(LEVELS.indexOf(lowest) + 1, LEVELS.indexOf(upTo) + 1);
  const levels = technique ? [levelOfTechnique(kind, technique)] : [lowest, ...between];
  const each = Array.from({ length: count }, (_, at) =>
    Math.floor((at * levels.length) / count),
  ).map((rank) => levels[rank]);
  return each.map((level, at) => ({
    kind,
    level,
    technique,
    seed: [seed, kind, level, technique, at - each.indexOf(level)].join('/'),
  }));
}
