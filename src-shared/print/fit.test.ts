import { expect, it } from 'vitest';
import type { Label } from './drawing.ts';
import { paragraphIn, titleIn, type Block } from './fit.ts';

const across = (width: number) => ({ x: 0, y: 0, width, height: 500 });
const linesIn = ({ shapes }: Block<Label>) => shapes.map(({ text }) => text);

const pieces = (text: string, width: number) => linesIn(paragraphIn(across(width), text, 10));

it('starts no line with closing punctuation or a small kana, and ends none with a bracket', () => {
  expect(pieces('ブロック、キラー「数」。', 33)).toEqual(['ブロッ', 'ク、キ', 'ラー', '「数」。']);
  expect(pieces('每行，每列。', 22)).toEqual(['每', '行，', '每', '列。']);
});

it('does not break at a no-break space', () => {
  expect(pieces('un «\u00a0mot\u00a0»\u202f: ici', 50)).toEqual(['un', '« mot » :', 'ici']);
});

it('sets a long title in one size, with no word left over', () => {
  const text = 'Donaudampfschifffahrtsrätselheft für die Sommerferien der Klasse 4b';
  const title = titleIn(across(400), text, 28, 3, {});
  expect(linesIn(title)).toEqual([
    'Donaudampfschifffahrtsrätselheft',
    'für die Sommerferien der Klasse 4b',
  ]);
  const [first, second] = title.shapes;
  expect(first.size).toBeCloseTo(second.size);
});
