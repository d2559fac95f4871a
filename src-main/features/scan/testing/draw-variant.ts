// Draws a puzzle of any kind, in the styles that publishers and apps use.
import { cageLinesOf, cageTintsOf } from '../../../../src-shared/puzzle/cage-geometry.ts';
import { sumCellOf } from '../../../../src-shared/puzzle/cages.ts';
import { symbolOf, type Cell } from '../../../../src-shared/puzzle/cells.ts';
import {
  diagonalsOf,
  gridLinesOf,
  outlinesOf,
  type Point,
} from '../../../../src-shared/puzzle/geometry.ts';
import { digitAt, type GridString } from '../../../../src-shared/puzzle/grid.ts';
import { layoutOf, type Layout } from '../../../../src-shared/puzzle/layout.ts';
import type { Cage, Rules } from '../../../../src-shared/puzzle/rules.ts';
import { createRandom } from '../../../../src-shared/random.ts';
import type { Picture } from '../../../../src-shared/scan/picture.ts';
import { drawPage, handwritten, typeset } from './draw.ts';

const PLAIN = {
  paper: '#f4f1e8',
  ink: '#1c1c1e',
  rule: '#8a8a8d',
  shade: '#cfccc4',
  cages: 'dashed' as 'dashed' | 'dotted' | 'solid' | 'tinted' | 'as Nonet does',
  inset: 0.09,
  sumSize: 0.27,
  regions: 'heavy' as 'heavy' | 'coloured',
  diagonals: 'drawn' as 'drawn' | 'shaded',
  symbols: 'letters' as 'letters' | 'numbers',
  /** Answers are typed in this colour, rather than written by hand. */
  typed: undefined as string | undefined,
};

export type VariantStyle = Partial<typeof PLAIN>;

interface VariantDrawing {
  readonly rules: Rules;
  readonly clues: GridString;
  readonly answers?: GridString;
  readonly style?: VariantStyle;
  readonly highlighted?: readonly Cell[];
  /** Anything else on the grid, as SVG in which a cell is 1 wide. */
  readonly marks?: string;
}

const TINTS = ['#f8e7a0', '#bfe0f2', '#f5c6cb', '#c9e7b8', '#dccbf0', '#f9d2a8'];
const REGION_TINTS = [...TINTS, '#ffffff', '#d5d5d5', '#b5e6dc'];
const DASHES = { dashed: '.09 .06', dotted: '.025 .045', solid: 'none' };

const stroked = (
  runs: readonly (readonly Point[])[],
  ink: string,
  width: number,
  dashes = 'none',
) =>
  `<path d="${runs.map((run) => `M${run.map(({ x, y }) => `${x} ${y}`).join('L')}`).join('')}"
    fill="none" stroke="${ink}" stroke-width="${width}" stroke-dasharray="${dashes}"/>`;

function cageSvg(layout: Layout, cage: Cage, style: typeof PLAIN, paper: string): string {
  const { cages, inset, sumSize, ink } = style;
  const cell = sumCellOf(cage);
  const [x, y] = [layout.columnOf(cell) + 0.06, layout.rowOf(cell) + 0.06];
  const width = 0.62 * sumSize * String(cage.sum).length;
  const sum = typeset(cage.sum, x + width / 2, y + 0.38 * sumSize, sumSize, ink);
  if (cages === 'tinted') return sum;
  if (cages === 'as Nonet does') {
    return stroked(cageLinesOf(layout, cage), ink, 0.018, DASHES.dashed) + sum;
  }
  const loops = outlinesOf(layout, cage.cells, inset).map((loop) => [...loop, loop[0]]);
  return `${stroked(loops, ink, cages === 'dotted' ? 0.025 : 0.018, DASHES[cages])}
    <rect x="${x - 0.01}" y="${y - 0.01}" width="${width + 0.03}" height="${0.9 * sumSize}" fill="${paper}"/>${sum}`;
}

/** In a square of 450 pixels, with a margin of 50: `drawPage`'s usual page. */
function variantSvg(drawing: VariantDrawing): string {
  const { rules, clues, answers = clues, highlighted = [] } = drawing;
  const style = { ...PLAIN, ...drawing.style };
  const layout = layoutOf(rules);
  const { size, cells, columnOf, rowOf, housesOf, kindOf } = layout;
  const tints = cageTintsOf(layout);
  const paperOf = (cell: Cell): string => {
    const kinds = housesOf[cell].map(kindOf);
    if (highlighted.includes(cell)) return '#cddcfa';
    if (style.cages === 'tinted') return TINTS[tints.get(cell) ?? -1] ?? style.paper;
    if (kinds.includes('window')) return style.shade;
    if (kinds.includes('diagonal') && style.diagonals === 'shaded') return style.shade;
    const region = layout.numberOf(layout.regionOf(cell));
    return style.regions === 'coloured' ? REGION_TINTS[region % 9] : style.paper;
  };
  const random = createRandom(clues);
  const contentOf = (cell: Cell): string => {
    const [x, y] = [columnOf(cell) + 0.5, rowOf(cell) + (rules.cages ? 0.55 : 0.5)];
    const [clue, digit] = [digitAt(clues, cell), digitAt(clues, cell) || digitAt(answers, cell)];
    const text = style.symbols === 'numbers' ? digit : symbolOf(digit);
    const ink = clue ? style.ink : style.typed;
    if (digit === 0) return '';
    if (ink) return typeset(text, x, y, rules.cages || size > 9 ? 0.6 : 0.7, ink);
    return handwritten(digit, x, y, random, { size: rules.cages ? 0.85 : 1 });
  };
  const { thin, thick } = gridLinesOf(layout);
  return `<g font-weight="500" transform="translate(50 50) scale(${450 / size})">
    ${cells.map((cell) => `<path d="M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z" fill="${paperOf(cell)}"/>`).join('')}
    ${style.diagonals === 'drawn' ? stroked(diagonalsOf(layout), style.rule, 0.03) : ''}
    ${stroked(thin, style.rule, 0.02)}<g stroke-linecap="square">${stroked(thick, style.ink, 0.06)}</g>
    ${(rules.cages ?? []).map((cage) => cageSvg(layout, cage, style, paperOf(sumCellOf(cage)))).join('')}
    ${cells.map(contentOf).join('')}${drawing.marks ?? ''}</g>`;
}

export function drawVariant(drawing: VariantDrawing, cellPixels = 64): Promise<Picture> {
  const scale = (cellPixels * drawing.rules.size) / 450;
  const side = Math.round(550 * scale);
  const paper = drawing.style?.paper ?? PLAIN.paper;
  const content = `<g transform="scale(${scale})">${variantSvg(drawing)}</g>`;
  return drawPage(content, { width: side, height: side, paper });
}
