/** The algorithms as a textbook gives them, recursive and slow, to check the counts against. */

type Board = number[];

const ALL = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const box = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);
const PEERS = ALL.map((a) =>
  ALL.filter(
    (b) => a !== b && (a % 9 === b % 9 || a - (a % 9) === b - (b % 9) || box(a) === box(b)),
  ),
);

const empties = (board: Board, cells = ALL) => cells.filter((cell) => !board[cell]);
const fits = (board: Board, cell: number) =>
  DIGITS.filter((digit) => PEERS[cell].every((peer) => board[peer] !== digit));
const hasWipeOut = (board: Board) => empties(board).some((cell) => fits(board, cell).length === 0);
const inCell = (cell: number, digits: number[]) => digits.map((digit) => [cell, digit]);

const HOUSES = [(cell: number) => Math.floor(cell / 9), (cell: number) => cell % 9, box].flatMap(
  (houseOf) => ALL.slice(0, 9).map((house) => ALL.filter((cell) => houseOf(cell) === house)),
);
const shortest = (lists: number[][][]) => lists.toSorted((a, b) => a.length - b.length)[0];

/** The placements for each empty cell, and for each digit that each house lacks. */
function openNeeds(board: Board) {
  const lists = ALL.map((cell) => (board[cell] ? [] : fits(board, cell)));
  const placesOf = (house: number[], digit: number) =>
    house.filter((cell) => lists[cell].includes(digit)).map((cell) => [cell, digit]);
  return {
    cells: empties(board).map((cell) => inCell(cell, lists[cell])),
    houses: HOUSES.map((house) =>
      DIGITS.filter((digit) => house.every((cell) => board[cell] !== digit)).map((digit) =>
        placesOf(house, digit),
      ),
    ),
  };
}

/** Each gives the placements to try next, in order. */
const CHOICES = {
  backtracking: (board: Board) => inCell(board.indexOf(0), fits(board, board.indexOf(0))),

  improved(board: Board, clues: Board) {
    if (hasWipeOut(clues)) return [];
    const cell = empties(board).find((each) => fits(clues, each).length === 1) ?? board.indexOf(0);
    return inCell(cell, fits(board, cell));
  },

  humanised(board: Board) {
    const { cells, houses } = openNeeds(board);
    const tightest = shortest(cells);
    if (tightest.length <= 1) return tightest;
    const withSingle = houses.find((constraints) =>
      constraints.some((places) => places.length <= 1),
    );
    return withSingle ? shortest(withSingle) : tightest;
  },

  'forward-checking': (board: Board) => (hasWipeOut(board) ? [] : CHOICES.backtracking(board)),

  heuristics(board: Board) {
    const rank = ALL.map((at) => fits(board, at).length * 100 - empties(board, PEERS[at]).length);
    const [cell] = empties(board).sort((a, b) => rank[a] - rank[b]);
    const losses = (digit: number) =>
      empties(board, PEERS[cell]).filter((peer) => fits(board, peer).includes(digit)).length;
    return inCell(
      cell,
      fits(board, cell).sort((a, b) => losses(a) - losses(b)),
    );
  },

  'dancing-links'(board: Board) {
    const { cells, houses } = openNeeds(board);
    return shortest([...cells, ...houses.flat()]);
  },
};

export const TEXTBOOK_IDS = Object.keys(CHOICES) as (keyof typeof CHOICES)[];

export function textbookCounts(algorithm: keyof typeof CHOICES, puzzle: string) {
  const clues = [...puzzle].map((character) => Number(character) || 0);
  const board = [...clues];
  const counts = { nodes: 0, backtracks: 0 };
  function search(): boolean {
    if (!board.includes(0)) return true;
    for (const [cell, digit] of CHOICES[algorithm](board, clues)) {
      board[cell] = digit;
      counts.nodes++;
      if (search()) return true;
      board[cell] = 0;
      counts.backtracks++;
    }
    return false;
  }
  search();
  return counts;
}
