import { render } from 'svelte/server';
import { expect, it } from 'vitest';
import { gameOf, type Game } from '../../../src-shared/game/game.ts';
import { enter, play, SOLUTION } from '../../../src-shared/game/testing/plain-puzzle.ts';
import { reviewOf } from '../../../src-shared/history/review.ts';
import { recordWith } from '../../../src-shared/history/testing/played.ts';
import { pagesOf } from '../../../src-shared/print/pages.ts';
import { sampleBooklet } from '../../../src-shared/print/testing/booklets.ts';
import { packBoard } from '../../../src-shared/puzzle/board-text.ts';
import { layoutOf } from '../../../src-shared/puzzle/layout.ts';
import Board from '../../board/Board.svelte';
import { cellAfterKey } from '../../board/selection.ts';
import { moveWords } from '../../board/speech.ts';
import { gameCells } from './cells.ts';

/** In each, the top row counts up from 1. `box` is the cell in row 2 that ends the first box. */
const KINDS = [
  { size: 6, solution: '123456456123231564564231312645645312', walls: 7, box: 8, last: '6' },
  { size: 9, solution: SOLUTION, walls: 8, box: 11, last: '9' },
  {
    size: 16,
    solution: [0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15]
      .map((shift) => '123456789ABCDEFG'.repeat(2).slice(shift, shift + 16))
      .join(''),
    walls: 10,
    box: 19,
    last: 'G',
  },
];

it.each(KINDS)(
  'draws, edits, undoes, reviews and prints a board of size $size',
  ({ size, solution, walls, box, last }) => {
    const rules = { size };
    const layout = layoutOf(rules);
    const puzzle = { rules, solution, givens: '.'.repeat(size) + solution.slice(size) };
    const end = size - 1;

    function drawn({ board }: Game) {
      const cells = gameCells(
        { rules, solution, board, status: 'playing' },
        { mistakes: 'repeats' },
      );
      const { body } = render(Board, { props: { layout, cells } });
      return {
        rows: body.match(/role="row"/g)!.length,
        walls: /class="thick[^>]* d="([^"]*)"/.exec(body)![1].match(/M/g)!.length,
        labels: [...body.matchAll(/aria-label="(Row [^"]*)"/g)].map(([, label]) => label),
      };
    }

    const fresh = gameOf(puzzle);
    expect(drawn(fresh)).toMatchObject({ rows: size, walls, labels: { length: size ** 2 } });
    expect(drawn(fresh).labels[size]).toBe(`Row 2, column 1, ${solution[size]}, given`);
    expect(cellAfterKey(layout, 0, 'ArrowLeft')).toBe(end);

    // A digit clears itself from its peers' notes.
    const noted = play([enter(1, 2, 'corner'), enter(1, size, 'corner')], fresh);
    expect(drawn(noted).labels[1]).toBe(`Row 1, column 2, empty, corner notes 2 ${last}`);
    const entered = play([enter(end, size)], noted);
    expect(drawn(entered).labels[end]).toBe(`Row 1, column ${size}, ${last}`);
    expect(drawn(entered).labels[1]).toBe('Row 1, column 2, empty, corner notes 2');
    expect(drawn(play([{ type: 'undo' }], entered))).toEqual(drawn(noted));

    const clash = Number(solution[box]);
    const slipped = play([enter(0, clash)], entered);
    expect(drawn(slipped).labels[box]).toContain('conflict');
    expect(moveWords(layout, slipped.log.at(-1)!, slipped, 'repeats')).toMatch(
      /repeats in .*(top-left box|box 1)/,
    );
    const undone = play([{ type: 'undo' }], slipped);
    expect(drawn(undone)).toEqual(drawn(entered));

    const review = reviewOf({ record: recordWith(puzzle), moves: undone.log });
    expect(review).toMatchObject({ blanks: size, mistakes: [{ cell: 0, digit: clash }] });
    expect(review.frames.at(-1)).toMatchObject({ right: 1, wrong: [] });

    const puzzles = [{ ...packBoard(layout, undone.board), solution }];
    const booklet = sampleBooklet(1, { title: '', answers: true, puzzles });
    const [page, answers] = pagesOf(booklet).map((draw) => draw().shapes);
    const symbolsIn = (shapes) =>
      shapes.flatMap(({ text }) => (text?.length === 1 ? text : [])).join('');
    expect(symbolsIn(page)).toBe(`2${last}${solution.slice(size)}`);
    expect(symbolsIn(answers)).toBe(solution);
    const [thin, thick] = page.filter((shape) => shape.kind === 'path');
    expect([thin.lines.length, thick.lines.length]).toEqual([2 * (size + 1) - walls, walls]);
    expect(thick.width).toBeGreaterThan(thin.width);
  },
);
