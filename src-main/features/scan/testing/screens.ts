// Draws a game in progress in the styles that Sudoku apps and sites use.
import { boxOf, CELLS, columnOf, rowOf } from '../../../../src-shared/classic/cells.ts';
import { digitsOf } from '../../../../src-shared/puzzle/candidates.ts';
import type { Cell } from '../../../../src-shared/puzzle/cells.ts';
import type { Picture } from '../../../../src-shared/scan/picture.ts';
import type { ScannedGrid } from '../../../../src-shared/scan/scan.ts';
import { drawPage, ruled, typeset } from './draw.ts';

export interface Game extends Pick<ScannedGrid, 'puzzle' | 'attempt' | 'notes'> {
  readonly selected: Cell;
  /** An answer that the app shows to be wrong. */
  readonly mistake?: Cell;
}

interface Highlight {
  readonly paper?: string;
  readonly ink?: string;
  readonly round?: boolean;
}

const PLAIN = {
  paper: '#ffffff',
  rule: '#bcc3d0',
  boxRule: '#30343c',
  clue: '#111111',
  answer: '#111111',
  note: '#6c7480',
  clueWeight: 400,
  answerWeight: 400,
  size: 0.7,
};

interface Theme extends Partial<typeof PLAIN> {
  readonly cluePaper?: string;
  readonly oddBoxes?: string;
  readonly peers?: string;
  readonly selected?: Highlight;
  /** Every cell with the selected digit. */
  readonly copies?: Highlight;
  readonly mistake?: Highlight;
  readonly centredNotes?: boolean;
}

const DARK = { paper: '#1e2128', rule: '#3c404a', boxRule: '#8a8f9a', note: '#9aa0aa' };
const BOLD = { clueWeight: 700, answerWeight: 700, size: 0.6 };

export const THEMES = {
  'navy and blue': {
    clue: '#344861',
    answer: '#325aaf',
    peers: '#e2ebf3',
    selected: { paper: '#bbdefb' },
    copies: { paper: '#c3d7ea' },
    mistake: { paper: '#f7cfd6', ink: '#e55c6c' },
    clueWeight: 300,
    answerWeight: 300,
  },
  'orange highlights': {
    ...BOLD,
    answer: '#2060d8',
    cluePaper: '#dfdfdf',
    peers: '#f9eac2',
    selected: { paper: '#d48200' },
    copies: { paper: '#e69100' },
  },
  'shaded clues': { ...BOLD, cluePaper: '#dcdcdc', selected: { paper: '#ffda00' } },
  'bold clues': { clueWeight: 700, selected: { paper: '#fff3a0' }, centredNotes: true },
  'grey answers': { answer: '#777777', peers: '#eef0f4', selected: { paper: '#cfe8cf' } },
  'red answers': { answer: '#c81e1e', oddBoxes: '#e4e4e4', size: 0.55 },
  'blue clues': { clue: '#1a3fb0', selected: { paper: '#ffffb0' }, centredNotes: true },
  'solid selection': { answer: '#0a7ae0', selected: { paper: '#2b6fe0', ink: '#ffffff' } },
  'discs on sepia': {
    paper: '#f3e7cf',
    rule: '#c9b690',
    clue: '#3d2c18',
    answer: '#2e7d4f',
    copies: { paper: '#a5622a', ink: '#fff8ea', round: true },
  },
  'coloured copies': { answer: '#3366cc', copies: { ink: '#e07000' }, mistake: { ink: '#e02020' } },
  dark: {
    ...DARK,
    clue: '#e9e6df',
    answer: '#6fa0ff',
    peers: '#272c38',
    selected: { paper: '#31456e' },
    mistake: { ink: '#ff6b6b' },
  },
  'dark with amber': {
    ...DARK,
    paper: '#000000',
    clue: '#b4b4b4',
    answer: '#ffc247',
    selected: { paper: '#d8d8d8', ink: '#101010' },
  },
} satisfies Record<string, Theme>;

function cellSvg(game: Game, theme: Theme & typeof PLAIN, cell: Cell): string {
  const { puzzle, attempt, selected } = game;
  const [x, y, isClue] = [columnOf(cell), rowOf(cell), puzzle[cell] !== '.'];
  const isPeer = [rowOf, columnOf, boxOf].some((unitOf) => unitOf(cell) === unitOf(selected));
  const highlight: Highlight = {
    ...(attempt[cell] !== '.' && attempt[cell] === attempt[selected] && theme.copies),
    ...(cell === selected && theme.selected),
    ...(cell === game.mistake && theme.mistake),
  };
  const paper =
    (isClue ? theme.cluePaper : undefined) ??
    (isPeer ? theme.peers : undefined) ??
    (boxOf(cell) % 2 === 1 ? theme.oddBoxes : undefined);
  const square = (fill: string | undefined, inset = 0): string =>
    `<rect x="${x + inset}" y="${y + inset}" width="${1 - 2 * inset}" height="${1 - 2 * inset}"
      rx="${inset && 0.5}" fill="${fill ?? 'none'}"/>`;
  const behind = square(paper) + square(highlight.paper, highlight.round ? 0.06 : 0);
  if (attempt[cell] !== '.') {
    const ink = highlight.ink ?? (isClue ? theme.clue : theme.answer);
    return `${behind}<g font-weight="${isClue ? theme.clueWeight : theme.answerWeight}">
      ${typeset(attempt[cell], x + 0.5, y + 0.5, theme.size, ink)}</g>`;
  }
  const notes = digitsOf(game.notes.find((noted) => noted.cell === cell)?.digits ?? 0);
  const marks = notes.map((note, at) => {
    const [right, down] = theme.centredNotes
      ? [0.19 * (at - (notes.length - 1) / 2), 0]
      : [0.29 * (((note - 1) % 3) - 1), 0.29 * (Math.floor((note - 1) / 3) - 1)];
    return typeset(note, x + 0.5 + right, y + 0.5 + down, 0.27, highlight.ink ?? theme.note);
  });
  return behind + marks.join('');
}

export function screenshot(game: Game, changes: Theme, cellPixels = 50): Promise<Picture> {
  const theme = { ...PLAIN, ...changes };
  const side = 10 * cellPixels;
  return drawPage(
    `<g transform="scale(${cellPixels}) translate(.5 .5)">
      ${CELLS.map((cell) => cellSvg(game, theme, cell)).join('')}
      ${ruled(9, 1, 1, theme.rule, 0.025)}${ruled(9, 3, 3, theme.boxRule, 0.06)}</g>`,
    { width: side, height: side, paper: theme.paper },
  );
}
