import type { GameRecord } from '../../src-shared/game/record.ts';
import { kindOf, recipeOfKind } from '../../src-shared/puzzle/kinds.ts';
import type { Level } from '../../src-shared/puzzle/levels.ts';
import { t } from '../../src-shared/text/index.ts';
import { kindName } from '../../src-shared/text/kinds.ts';

/** The name of a kind as `kindOf` writes it. */
export const kindText = (kind: string): string => t(kindName(recipeOfKind(kind)));

/** `Hard Killer`, or for classic just `Hard`. */
export const levelAndKindText = (level: Level, kind: string): string =>
  kind === 'classic'
    ? t(`level.${level}`)
    : t('game.levelAndKind', { level: t(`level.${level}`), kind: kindText(kind) });

export const gameName = ({ rules, level }: Pick<GameRecord, 'rules' | 'level'>): string =>
  levelAndKindText(level, kindOf(rules));
