import { layoutFor, unpackBoard, type BoardText } from '../puzzle/board-text.ts';
import { boardShapes } from './board.ts';
import type { Drawing, Path, Shape } from './drawing.ts';

const SIDE = 540;
const MARGIN = 12;

const rounded = (length: number): number => Math.round(length * 100) / 100;
const escaped = (text: string): string =>
  text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The attributes of an SVG path. */
export const attributesOf = ({
  lines,
  colour,
  width,
  dash,
}: Path): Record<string, string | number> => ({
  d: lines
    .map((line) => `M${line.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join('L')}`)
    .join(''),
  fill: width ? 'none' : colour,
  ...(width && { stroke: colour, 'stroke-width': rounded(width) }),
  ...(dash && { 'stroke-dasharray': rounded(dash), 'stroke-linecap': 'butt' }),
});

function elementOf(shape: Shape): string {
  if (shape.kind === 'path') {
    const attributes = Object.entries(attributesOf(shape));
    return `<path ${attributes.map(([name, value]) => `${name}="${value}"`).join(' ')}/>`;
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
