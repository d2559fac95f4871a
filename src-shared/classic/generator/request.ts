import { Failure } from '../../failure.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { symmetryOf, type AskedLevel, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { TECHNIQUE_IDS, TECHNIQUES } from '../../puzzle/techniques.ts';
import { message, type Message } from '../../text/message.ts';
import { tooRareMessage } from '../../text/too-rare.ts';
import { FEWEST_CLUES } from '../solver/verdict.ts';

const CLUE_RANGES: Readonly<Record<AskedLevel, readonly [number, number]>> = {
  easy: [36, 40],
  medium: [28, 33],
  hard: [FEWEST_CLUES, 28],
  expert: [FEWEST_CLUES, 28],
  evil: [FEWEST_CLUES, 28],
  any: [FEWEST_CLUES, 80],
};

/** The fewest and the most clues that will do. */
export const clueRangeOf = ({ clues, level }: PuzzleRequest): readonly [number, number] =>
  clues === undefined ? CLUE_RANGES[level] : [clues, clues];

function objectionTo(request: PuzzleRequest): Message | undefined {
  const { level, clues, technique } = request;
  if (clues !== undefined) {
    if (!Number.isInteger(clues)) return message('generator.cluesNotWhole');
    if (clues < FEWEST_CLUES) return message('generator.tooFewClues');
    if (clues > 80) return message('generator.tooManyClues');
    if (clues === FEWEST_CLUES && symmetryOf(request) !== 'none') {
      return message('generator.symmetryUnknown', { symmetry: symmetryOf(request) });
    }
  }
  if (technique && !TECHNIQUE_IDS.includes(technique)) {
    const kind = message('kind.classic');
    return message('kind.noSuchTechnique', { kind, technique: message(`technique.${technique}`) });
  }
  if (technique && level !== 'any') {
    const needed = TECHNIQUES[technique].level;
    if (LEVELS.indexOf(needed) > LEVELS.indexOf(level)) {
      const name = message(`technique.${technique}`);
      return message('generator.techniqueTooHard', { level, technique: name, needed });
    }
  }
  return undefined;
}

/** Refuses, before any work, a request that cannot be met. */
export function checkRequest(request: PuzzleRequest): void {
  const objection = objectionTo(request);
  if (objection) throw new Failure('invalid', objection);
}

export const budgetFailure = (request: PuzzleRequest): Failure =>
  new Failure('budget', tooRareMessage(request, CLUE_RANGES.hard[1]));
