import { layoutFor, unpackBoard, type BoardText } from '../puzzle/board-text.ts';
import { boardShapes } from './board.ts';
import type { Drawing, Shape } from './drawing.ts';

const SIDE = 540;
const MARGIN = 12;

const rounded = (length: number): number => Math.round(length * 100) / 100;
const escaped = (text: string): string =>
  text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

function elementOf(shape: Shape): string {
  if (shape.kind === 'stroke') {
    const path = `M${shape.from.map(rounded).join(' ')}L${shape.to.map(rounded).join(' ')}`;
    return `<path d="${path}" stroke="${shape.colour}" stroke-width="${rounded(shape.width)}"/>`;
  }
  const place = `x="${rounded(shape.x)}" y="${rounded(shape.y)}" text-anchor="${shape.anchor}"`;
  const font = `font-size="${rounded(shape.size)}" font-weight="${shape.weight}"`;
  return `<text ${place} ${font} fill="${shape.colour}">${escaped(shape.text)}</text>`;
}

const svgOf = ({ width, height, shapes }: Drawing): string =>
  [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Inter, Helvetica, Arial, sans-serif" stroke-linecap="square">`,
    '<title>Sudoku</title>',
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...shapes.map(elementOf),
    '</svg>\n',
  ].join('\n');

/** One board as an SVG file. */
export const boardSvg = (board: BoardText): string =>
  svgOf({
    width: SIDE + 2 * MARGIN,
    height: SIDE + 2 * MARGIN,
    shapes: boardShapes(layoutFor(board), unpackBoard(board), { x: MARGIN, y: MARGIN, side: SIDE }),
  });
