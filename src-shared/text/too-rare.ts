import { symmetryOf, type PuzzleRequest } from '../puzzle/puzzle-request.ts';
import { message, type Message } from './message.ts';

/** Why a request that might be met was given up, and what to ask for instead. */
export function tooRareMessage(request: PuzzleRequest, usualClues: number): Message {
  const { level, clues, technique } = request;
  return message('generator.tooRare', {
    level,
    clues: clues ?? 0,
    symmetry: symmetryOf(request),
    needs: technique ? 'technique' : 'nothing',
    technique: technique ? message(`technique.${technique}`) : '',
    remedy: clues === undefined ? 'seed' : clues > usualClues ? 'fewer' : 'more',
  });
}
