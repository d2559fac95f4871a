/** Pixels of ink that touch, by their places in a square image. */
export type Blot = readonly number[];

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Out of 255. */
const INKED = 100;
/** A piece this near to a blot is a stroke of it, such as the bar of a 5. */
const NEAR = 3;

export function boundsOf(blot: Blot, side: number): Bounds {
  const [columns, rows] = [blot.map((at) => at % side), blot.map((at) => Math.floor(at / side))];
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  return {
    left,
    top,
    width: Math.max(...columns) - left + 1,
    height: Math.max(...rows) - top + 1,
  };
}

function piecesIn(ink: Uint8Array, side: number): number[][] {
  const isInner = (line: number): boolean => line > 1 && line < side - 2;
  const open = ink.map((depth, at) =>
    Number(depth > INKED && isInner(at % side) && isInner(Math.floor(at / side))),
  );
  const steps = [-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1];
  const pieces: number[][] = [];
  for (let start = open.indexOf(1); start >= 0; start = open.indexOf(1, start)) {
    const piece = [start];
    open[start] = 0;
    for (const at of piece) {
      for (const step of steps) {
        if (open[at + step]) piece.push(at + step);
        open[at + step] = 0;
      }
    }
    pieces.push(piece);
  }
  return pieces;
}

/** The blots that are at least so high, each with the smaller pieces that belong to it. */
export function blotsIn(ink: Uint8Array, side: number, shortest: number): Blot[] {
  const pieces = piecesIn(ink, side).map((pixels) => ({ pixels, ...boundsOf(pixels, side) }));
  const blots = pieces.filter(({ height }) => height >= shortest);
  for (const piece of pieces.filter(({ height }) => height < shortest)) {
    const owner = blots.find(
      ({ left, top, width, height }) =>
        piece.width < 1.5 * width &&
        piece.left < left + width &&
        piece.left + piece.width > left &&
        piece.top < top + height + NEAR &&
        piece.top + piece.height > top - NEAR,
    );
    owner?.pixels.push(...piece.pixels);
  }
  return blots.map(({ pixels }) => pixels);
}
