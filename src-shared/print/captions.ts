/** The words around the boards: a page's heading and note, and each puzzle's caption. */
import { layoutFor } from '../puzzle/board-text.ts';
import { symbolOf } from '../puzzle/cells.ts';
import { kindOf, recipeOf } from '../puzzle/kinds.ts';
import { t } from '../text/index.ts';
import { kindName } from '../text/kinds.ts';
import type { Booklet, PrintedPuzzle } from './booklet.ts';
import { HEADING, label, rule, type Box, type Shape } from './drawing.ts';
import { fitted, paragraphIn, titleIn, widthOf, type Block } from './fit.ts';

const CHILDRENS_KINDS = ['4x4', '6x6'];

const kindOfPuzzle = (puzzle: PrintedPuzzle): string => kindOf(layoutFor(puzzle).rules);

/** What to do, for a worksheet or for a child's sheet. Other pages need no note. */
export function noteFor({ technique }: Booklet, puzzles: readonly PrintedPuzzle[]): string {
  if (technique) {
    const [name, summary] = [t(`technique.${technique}`), t(`lesson.${technique}.summary`)];
    return t('print.page.worksheet', { technique: name, summary });
  }
  const [kind, ...others] = new Set(puzzles.map(kindOfPuzzle));
  return CHILDRENS_KINDS.includes(kind) && others.length === 0
    ? t('print.page.forChildren', { last: symbolOf(layoutFor(puzzles[0]).size) })
    : '';
}

interface Heading {
  readonly title: string;
  /** On the right, and smaller. */
  readonly aside?: string;
  readonly note?: string;
}

export function heading(words: Heading, area: Box, size: number, noteSize: number): Block {
  const { title, aside, note } = words;
  const y = area.y + 0.75 * size;
  const end = area.x + area.width;
  const right = aside ? [label(aside, end, y, size * 0.7, { anchor: 'end' })] : [];
  const room = area.width - (aside ? widthOf(right[0]) + size : 0);
  const rows = title ? titleIn({ ...area, width: room }, title, size, 2, HEADING).shapes : [];
  // The first line stands on the aside's baseline, whatever its size.
  const titleLines = rows.map((row) => ({ ...row, y: y + row.y - rows[0].y }));
  const last = titleLines.at(-1);
  const shapes = last ? [...titleLines, ...right, rule(area.x, end, last.y + size / 2)] : [];
  const height = last ? last.y + size - area.y : 0;
  if (!note) return { shapes, height };
  const lines = paragraphIn({ ...area, y: area.y + height }, note, noteSize);
  return { shapes: [...shapes, ...lines.shapes], height: height + lines.height + noteSize / 2 };
}

export function nameAt({ puzzles, firstNumber }: Booklet, index: number): string {
  const { name } = puzzles[index];
  if (puzzles.length === 1 && firstNumber === 1) return name ?? '';
  const number = firstNumber + index;
  return name
    ? t('print.page.numberAndName', { number, name })
    : t('print.page.number', { number });
}

/** Its level, and its kind unless that is plain from its size. */
export function remarkOn({ levels }: Booklet, puzzle: PrintedPuzzle): string {
  const level = levels && puzzle.level ? t(`level.${puzzle.level}`) : '';
  const recipe = { ...recipeOf(layoutFor(puzzle).rules), size: 9 };
  const kind = Object.keys(recipe).length > 1 ? t(kindName(recipe)) : '';
  return kind && level ? t('print.page.kindAndLevel', { kind, level }) : kind || level;
}

/** Above a board: the puzzle's name on the left, and a remark on the right. */
export function caption(name: string, remark: string, board: Box, size: number): Shape[] {
  const y = board.y - 0.65 * size;
  const end = board.x + board.width;
  const right = fitted(label(remark, end, y, size, { anchor: 'end' }), board.width * 0.55);
  const left = fitted(label(name, board.x, y, size, HEADING), board.width - widthOf(right) - size);
  return [left, right].filter(({ text }) => text !== '');
}

/** A line for a pupil to sign. */
export function nameLine(area: Box, size: number): Block {
  const prompt = label(t('print.page.pupilName'), area.x, area.y + 1.3 * size, size);
  const end = area.x + Math.min(area.width, 28 * size);
  return {
    shapes: [prompt, rule(area.x + widthOf(prompt), end, prompt.y + 1)],
    height: 1.9 * size,
  };
}
