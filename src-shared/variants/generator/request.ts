import { Failure } from '../../failure.ts';
import { hasTechnique, levelsOf, type Recipe } from '../../puzzle/kinds.ts';
import { LEVELS } from '../../puzzle/levels.ts';
import { symmetryOf, type PuzzleRequest } from '../../puzzle/puzzle-request.ts';
import { techniqueLevel } from '../../puzzle/techniques.ts';
import { kindName } from '../../text/kinds.ts';
import { message, type Message } from '../../text/message.ts';

function objectionTo(recipe: Recipe, request: PuzzleRequest): Message | undefined {
  const { level, clues, technique } = request;
  const { size } = recipe;
  const kind = kindName(recipe);
  const levels = levelsOf(recipe);
  if (level !== 'any' && !levels.includes(level)) {
    return message('kind.noSuchLevel', { kind, level, levels });
  }
  if (clues !== undefined) {
    if (recipe.killer) return message('generator.killerClues');
    const [fewest, most] = [size - 1, size * size - 1];
    if (!Number.isInteger(clues)) return message('generator.cluesNotWhole');
    if (clues < fewest || clues > most) return message('kind.clueRange', { size, fewest, most });
    const symmetry = symmetryOf(request);
    if (clues % 2 === 1 && size % 2 === 0 && symmetry !== 'none')
      return message('kind.oddClues', { size, symmetry });
  }
  if (technique) {
    const name = message(`technique.${technique}`);
    const needed = techniqueLevel(technique, Boolean(recipe.killer));
    if (!hasTechnique(recipe, technique))
      return message('kind.noSuchTechnique', { kind, technique: name });
    if (level !== 'any' && LEVELS.indexOf(needed) > LEVELS.indexOf(level)) {
      return message('generator.techniqueTooHard', { level, technique: name, needed });
    }
  }
  return undefined;
}

/** Refuses, before any work, a request that cannot be met. */
export function checkRequest(recipe: Recipe, request: PuzzleRequest): void {
  const objection = objectionTo(recipe, request);
  if (objection) throw new Failure('invalid', objection);
}
