/** The cover, and the pages of rules. */
import { layoutFor, unpackBoard, withoutProgress } from '../puzzle/board-text.ts';
import { symbolOf } from '../puzzle/cells.ts';
import { kindOf, recipeOf, type Recipe } from '../puzzle/kinds.ts';
import { LEVELS } from '../puzzle/levels.ts';
import { listed, paragraph, t } from '../text/index.ts';
import { kindName } from '../text/kinds.ts';
import { boardShapes } from './board.ts';
import type { Booklet, PrintedPuzzle } from './booklet.ts';
import { heading } from './captions.ts';
import { HEADING, INK, label, type Box, type Shape } from './drawing.ts';
import { fitted, paragraphIn, titleIn, type Block } from './fit.ts';
import { below, FOOTER, inset, styleOf } from './paper.ts';

/** The first puzzle of each kind. */
function oneOfEachKind(puzzles: readonly PrintedPuzzle[]): PrintedPuzzle[] {
  const byKind = new Map<string, PrintedPuzzle>();
  for (const puzzle of puzzles) {
    const kind = kindOf(layoutFor(puzzle).rules);
    if (!byKind.has(kind)) byKind.set(kind, puzzle);
  }
  return [...byKind.values()];
}

const recipeFor = (puzzle: PrintedPuzzle): Recipe => recipeOf(layoutFor(puzzle).rules);

const pictureOf = (puzzle: PrintedPuzzle, x: number, y: number, side: number): Shape[] =>
  boardShapes(layoutFor(puzzle), unpackBoard(withoutProgress(puzzle)), { x, y, side });

function levelsIn({ levels: isShown, puzzles }: Booklet): string {
  const levels = LEVELS.filter((level) => isShown && puzzles.some((one) => one.level === level));
  const [lowest, highest] = [levels.at(0), levels.at(-1)];
  if (!lowest || !highest) return '';
  return lowest === highest ? t(`level.${lowest}`) : t('print.levelRange', { lowest, highest });
}

export function coverPage(booklet: Booklet): Shape[] {
  const { sheet, margin, title: size } = styleOf({ ...booklet, largePrint: false });
  const area = inset(sheet, 1.4 * margin);
  const middle = sheet.width / 2;
  const title = booklet.title.trim() || t('print.defaultTitle');
  const titleSize = (title.length > 40 ? 1.5 : 2.2) * size;
  const centred = { ...HEADING, anchor: 'middle', x: middle } as const;
  const lines = titleIn({ ...area, y: 0.14 * sheet.height }, title, titleSize, 3, centred);
  const kinds = oneOfEachKind(booklet.puzzles).map((puzzle) => kindName(recipeFor(puzzle)));
  const facts = [
    t('print.cover.count', { count: booklet.puzzles.length }),
    booklet.technique ? t(`technique.${booklet.technique}`) : levelsIn(booklet),
    listed(kinds),
  ].filter(Boolean);
  const side = 0.56 * sheet.width;
  const top = Math.max(0.33 * sheet.height, 0.15 * sheet.height + lines.height);
  return [
    ...lines.shapes,
    ...pictureOf(booklet.puzzles[0], middle - side / 2, top, side),
    ...facts.map((fact, row) => {
      const y = top + side + (2.2 + 1.3 * row) * size;
      return fitted(label(fact, middle, y, 0.8 * size, { anchor: 'middle' }), area.width);
    }),
  ];
}

const rulesOf = ({ size, jigsaw, diagonals, windows, killer }: Recipe): string =>
  paragraph(
    [
      t('print.rules.goal', { symbols: size > 9 ? 'letters' : 'digits', last: symbolOf(size) }),
      t(jigsaw ? 'print.rules.regions' : 'print.rules.boxes'),
      diagonals && t('print.rules.diagonals'),
      windows && t('print.rules.windows'),
      killer && t('kind.rulesOf.killer'),
    ].filter((sentence) => typeof sentence === 'string'),
  );

function section(area: Box, title: string, text: string, size: number): Block {
  const head = fitted(label(title, area.x, area.y + size, 1.15 * size, HEADING), area.width);
  const body = paragraphIn(below(area, 1.7 * size), text, size, { colour: INK.black });
  return { shapes: [head, ...body.shapes], height: 1.7 * size + body.height };
}

function howToStart({ puzzles }: Booklet): string {
  const areKillers = puzzles.every(({ rules }) => rules?.cages?.length);
  const start = t(areKillers ? 'print.rules.startKiller' : 'rules.howToStart.text');
  return paragraph([t('print.rules.oneAnswer'), start]);
}

/** The rules of each kind beside one of its puzzles, then how to begin, on as few pages as fit. */
export function rulesPages(booklet: Booklet): Shape[][] {
  const { sheet, margin, gutter, title, note } = styleOf(booklet);
  const size = note * (booklet.largePrint ? 0.9 : 1.1);
  const examples = oneOfEachKind(booklet.puzzles);
  const side = sheet.height * (examples.length === 1 ? 0.26 : 0.145);
  const ofKind = (puzzle: PrintedPuzzle, area: Box): Block => {
    const recipe = recipeFor(puzzle);
    const beside = { ...area, x: area.x + side + gutter, width: area.width - side - gutter };
    const words = section(beside, t(kindName(recipe)), rulesOf(recipe), size);
    const shapes = [...pictureOf(puzzle, area.x, area.y, side), ...words.shapes];
    return { shapes, height: Math.max(side, words.height) };
  };
  const sections = [
    ...examples.map((puzzle) => (area: Box) => ofKind(puzzle, area)),
    (area: Box) => section(area, t('rules.howToStart.title'), howToStart(booklet), size),
  ];

  const inner = inset(sheet, margin);
  const head = heading({ title: t('print.rules.title') }, inner, title, note);
  const body = below({ ...inner, height: inner.height - FOOTER }, head.height + gutter / 2);
  const pages = [[...head.shapes]];
  let area = body;
  for (const sectionIn of sections) {
    let block = sectionIn(area);
    if (block.height > area.height) {
      pages.push([...head.shapes]);
      area = body;
      block = sectionIn(area);
    }
    pages[pages.length - 1].push(...block.shapes);
    area = below(area, block.height + 0.8 * gutter);
  }
  return pages;
}
