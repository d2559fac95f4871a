// Runs pseudocode as it is worded: the order and nesting come from the listing, and each sentence
// has its plain meaning here. It shares no code with the algorithms, so it checks their counts too.
import { createRandom, shuffled } from '../../random.ts';
import { t } from '../../text/index.ts';
import type { CodeLine } from '../listings.ts';

type Placement = [cell: number, digit: number];
type Outcome = 'solved' | 'fail' | 'next turn' | undefined;
/** One call of `search`, or one turn of annealing's loop. */
type Call = { cells: number[]; options?: Placement[]; option?: Placement; undo?: () => void };
/** Gives an `Outcome`, or nothing if the next line follows. */
type Meaning = (call: Call, body: () => Outcome) => unknown;

const ALL = [...Array(81).keys()];
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HOUSES = [
  (cell: number) => Math.floor(cell / 9),
  (cell: number) => cell % 9,
  (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3),
].flatMap((houseOf) => ALL.slice(0, 9).map((at) => ALL.filter((cell) => houseOf(cell) === at)));
const PEERS = ALL.map((a) =>
  ALL.filter((b) => a !== b && HOUSES.some((house) => house.includes(a) && house.includes(b))),
);

/** Those that score lowest, in their order. */
function lowest<Item>(items: Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const least = Math.min(...scores);
  return items.filter((_, at) => scores[at] === least);
}

export function runListing(listing: readonly CodeLine[], puzzle: string, seed: number) {
  const board = [...puzzle].map((symbol) => Number(symbol) || 0);
  const counts = { nodes: 0, backtracks: 0 };
  const empties = (cells = ALL) => cells.filter((cell) => !board[cell]);
  const fits = (cell: number) =>
    DIGITS.filter((digit) => PEERS[cell].every((peer) => board[peer] !== digit));
  const inCell = (cell: number, digits: number[]) =>
    digits.map((digit): Placement => [cell, digit]);
  const blanks = empties();
  let order = blanks;
  /** Changed only by the lines that say so. */
  let lists = ALL.map(fits);
  const peersWith = (cell: number, digit: number) =>
    empties(PEERS[cell]).filter((peer) => lists[peer].includes(digit));
  const placesIn = (house: number[], candidates: number[][]) =>
    DIGITS.filter((digit) => house.every((cell) => board[cell] !== digit)).map((digit) =>
      empties(house)
        .filter((cell) => candidates[cell].includes(digit))
        .map((cell): Placement => [cell, digit]),
    );
  const shortest = (choices: Placement[][]) => lowest(choices, ({ length }) => length)[0];
  const tightestCell = () => shortest(empties().map((cell) => inCell(cell, fits(cell))));

  function each(options: Placement[], call: Call, body: () => Outcome): Outcome {
    for (call.option of options) {
      const outcome = body();
      if (outcome) return outcome;
    }
  }

  function place(call: Call, prunes: boolean): void {
    const [[cell, digit], before] = [call.option!, lists];
    const pruned = prunes ? peersWith(cell, digit) : [];
    board[cell] = digit;
    counts.nodes++;
    lists = lists.map((list, at) => (pruned.includes(at) ? list.filter((d) => d !== digit) : list));
    call.undo = () => {
      [board[cell], lists] = [0, before];
      counts.backtracks++;
    };
  }

  let search: () => Outcome;
  const searchAgain = (): Outcome => (search() === 'solved' ? 'solved' : undefined);

  const random = createRandom(seed);
  const boxes = HOUSES.slice(18).map((box) => empties(box));
  const pairs = boxes.flatMap((box) =>
    box.flatMap((a) => box.filter((b) => a < b).map((b) => [a, b])),
  );
  const repeats = () =>
    HOUSES.slice(0, 18).flatMap((line) =>
      line.flatMap((a) => line.filter((b) => a < b && board[a] === board[b])),
    ).length;
  const swap = ([a, b]: number[]) => void ([board[a], board[b]] = [board[b], board[a]]);
  // The schedule as docs/algorithms.md gives it.
  const heat = { now: 1.5, from: 1.5, swaps: 1000 };
  let rise = 0;

  const meanings: Record<string, Meaning> = {
    'if no cell is empty: solved': () => (board.includes(0) ? undefined : 'solved'),
    'if every constraint is met: solved': () =>
      HOUSES.some((house) => placesIn(house, lists).length > 0) ? undefined : 'solved',
    'if an empty cell has no candidate: fail': () =>
      empties().some((cell) => lists[cell].length === 0) ? 'fail' : undefined,
    'none worked: fail': () => 'fail',

    'list each empty cell’s candidates, once': () => void (lists = ALL.map(fits)),
    'put empty lists first, then lists of one'() {
      order = blanks.toSorted(
        (a, b) => Math.min(lists[a].length, 2) - Math.min(lists[b].length, 2),
      );
    },
    'take the next empty cell': (call) => void (call.cells = empties(order)),
    'take the cell with fewest candidates': (call) =>
      void (call.cells = lowest(empties(), (cell) => lists[cell].length)),
    'take the cell with most empty peers': (call) =>
      void (call.cells = lowest(empties(), (cell) => -empties(PEERS[cell]).length)),
    'on a tie, the one with most empty peers': (call) =>
      void (call.cells = lowest(call.cells, (cell) => -empties(PEERS[cell]).length)),
    'take a cell with one candidate or none,'(call) {
      if (tightestCell().length <= 1) call.options = tightestCell();
    },
    'or else a digit with one place or none,'(call) {
      const candidates = ALL.map(fits);
      const scarce = HOUSES.map((house) => shortest(placesIn(house, candidates)));
      call.options ??= scarce.find((places) => places?.length <= 1);
    },
    'or else the cell with fewest candidates': (call) => void (call.options ??= tightestCell()),
    'take the constraint with fewest options'(call) {
      const cells = empties().map((cell) => inCell(cell, lists[cell]));
      call.options = shortest([...cells, ...HOUSES.flatMap((house) => placesIn(house, lists))]);
    },

    'for each digit that fits there:': (call, body) =>
      each(inCell(call.cells[0], fits(call.cells[0])), call, body),
    'for each digit on its list that fits:'(call, body) {
      const [cell] = call.cells;
      return each(
        inCell(
          cell,
          lists[cell].filter((digit) => fits(cell).includes(digit)),
        ),
        call,
        body,
      );
    },
    'for each of its candidates:': (call, body) =>
      each(inCell(call.cells[0], lists[call.cells[0]]), call, body),
    'for each digit, least constraining first:'(call, body) {
      const [cell] = call.cells;
      const digits = lists[cell].toSorted(
        (a, b) => peersWith(cell, a).length - peersWith(cell, b).length,
      );
      return each(inCell(cell, digits), call, body);
    },
    'for each of its options:': (call, body) => each(call.options!, call, body),

    'place it, and search again'(call) {
      place(call, false);
      return searchAgain();
    },
    'if that fails, take it back': (call) => call.undo!(),
    'place it, and cross it off its peers': (call) => place(call, true),
    'place it, and unlink what clashes': (call) => place(call, true),
    'search again; if that fails, undo both': (call) => searchAgain() ?? call.undo!(),

    'fill each box with its missing digits'() {
      for (const [at, box] of boxes.entries()) {
        const missing = DIGITS.filter((digit) =>
          HOUSES[18 + at].every((cell) => board[cell] !== digit),
        );
        shuffled(missing, random).forEach((digit, index) => (board[box[index]] = digit));
      }
    },
    'until no row or column has a repeat:'(_, body) {
      while (repeats() > 0) body();
      return 'solved';
    },
    'cool a little; if that is cold, reheat'() {
      heat.now *= 1 - Math.log(heat.from / 0.3) / heat.swaps;
      if (heat.now < 0.3)
        Object.assign(heat, { now: 0.55, from: 0.55, swaps: Math.min(2 * heat.swaps, 128_000) });
    },
    'swap two non-clue digits within a box'(call) {
      const before = repeats();
      swap((call.cells = pairs[random.below(pairs.length)]));
      rise = repeats() - before;
      counts.nodes++;
    },
    'if that adds no repeats, keep it,': () => (rise <= 0 ? 'next turn' : undefined),
    'or else keep it by chance,': () =>
      random.below(2 ** 24) < 2 ** 24 * Math.exp(-rise / heat.now) ? 'next turn' : undefined,
    'or else swap them back'(call) {
      swap(call.cells);
      counts.backtracks++;
    },
  };

  function run(lines: readonly (readonly [number, string])[], call: Call): Outcome {
    for (let at = 0; at < lines.length;) {
      const [indent, text] = lines[at];
      const after = lines.findIndex(([other], index) => index > at && other <= indent);
      const body = lines.slice(at + 1, (at = after < 0 ? lines.length : after));
      if (text === 'search:') return (search = () => run(body, { cells: [] }))();
      const outcome = meanings[text](call, () => run(body, call));
      if (outcome) return outcome as Outcome;
    }
  }

  const outcome = run(
    listing.map(([indent, text]) => [indent, t(text)]),
    { cells: [] },
  );
  return {
    ...counts,
    status: outcome === 'solved' ? 'solved' : 'impossible',
    grid: Uint8Array.from(board),
  };
}
