import { describe, expect, it, onTestFinished } from 'vitest';
import { moveOf, type GameAction } from '../../src-shared/game/actions.ts';
import { gameOf, withMoves } from '../../src-shared/game/game.ts';
import { enter, GIVENS, SOLUTION } from '../../src-shared/game/testing/plain-puzzle.ts';
import { CLASSIC, layoutOf } from '../../src-shared/puzzle/layout.ts';
import type { Settings } from '../../src-shared/settings.ts';
import { english } from '../../src-shared/text/english.ts';
import { followLanguage } from '../../src-shared/text/index.ts';
import { loadLanguage } from '../../src-shared/text/load-language.ts';
import { cellLabel, plainCells } from './cell-view.ts';
import { houseContents, moveWords, progressWords } from './speech.ts';

const fresh = gameOf({ givens: GIVENS, solution: SOLUTION });

function said(actions: GameAction[], mistakes: Settings['mistakes'] = 'repeats') {
  let game = fresh;
  return actions.map((action) => {
    const move = moveOf(game, action, { atMs: 0, tidyNotes: true })!;
    game = withMoves(game, [move]);
    return moveWords(CLASSIC, move, game, mistakes);
  });
}

describe('speech', () => {
  it('tells each move', () => {
    const fill = { type: 'fill-notes', mode: 'centre' } as const;
    const moves = [enter([1, 2], 1, 'corner'), enter(0, 1), enter(5, 3, 'colour'), fill];
    expect(said([...moves, enter(1, 5, 'centre'), enter(1, 2), { type: 'undo' }])).toEqual([
      'Corner note 1 added in 2 cells.',
      '1 in row 1, column 1.',
      'Colour C in row 1, column 6.',
      'Notes filled in 26 cells.',
      'Centre note 5 removed in row 1, column 2.',
      '2 in row 1, column 2.',
      'Undone: 2 erased in row 1, column 2.',
    ]);
  });

  it('tells of a mistake only where the board would show it', () => {
    const moves = [enter(0, 2), enter(0, 4)];
    expect(said(moves, 'never').join()).not.toContain('It ');
    expect(said(moves, 'repeats')).toEqual([
      '2 in row 1, column 1. It repeats in column 1.',
      '4 in row 1, column 1.',
    ]);
    expect(said(moves, 'at-once')[1]).toBe('4 in row 1, column 1. It is wrong.');
  });

  it('tells of a cage that can no longer add up', () => {
    const caged = layoutOf({ size: 9, cages: [{ sum: 17, cells: [0, 1] }] });
    const move = moveOf(fresh, enter(0, 1), { atMs: 0, tidyNotes: true })!;
    expect(moveWords(caged, move, withMoves(fresh, [move]), 'repeats')).toBe(
      '1 in row 1, column 1. Its cage can no longer add up to 17.',
    );
  });

  it('names a cell’s cage, region and diagonal', () => {
    const cages = [{ sum: 7, cells: [1, 5] }];
    const layout = layoutOf({ size: 4, regions: '1112132233324444', diagonals: true, cages });
    const cells = plainCells(layout, '.1'.padEnd(16, '.'));
    expect(cellLabel(layout, 5, cells[5], false)).toBe(
      'Row 2, column 2, empty, conflict: the cage cannot add up, cage of 7 in 2 cells from row 1, column 2, region 3, the diagonal from the top left',
    );
  });

  it('gives German’s names of houses the preposition that their case needs', async () => {
    const german = await loadLanguage('de');
    followLanguage(() => german);
    onTestFinished(() => followLanguage(() => english));
    expect(cellLabel(layoutOf({ size: 9, diagonals: true }), 0, { digit: 0 }, false)).toBe(
      'Zeile 1, Spalte 1, leer, in der Diagonale von oben links',
    );
  });

  it('reads a house and what it lacks, and the progress', () => {
    expect(houseContents(CLASSIC, fresh.board, 9)).toBe(
      'Column 1: blank, blank, blank, 2, 5, 8, 3, 6, 9. Missing 1, 4 and 7.',
    );
    expect(progressWords(fresh.board, 61_000)).toBe('27 cells left after 1:01.');
  });
});
