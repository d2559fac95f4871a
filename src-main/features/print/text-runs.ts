import bidiFactory from 'bidi-js';
import type { Font } from 'fontkit';
import type { Weight } from '../../../src-shared/print/drawing.ts';
import { INVISIBLE, STAND_IN, type Fonts } from './fonts.ts';

/** Some text in one font and one direction. */
export interface Run {
  readonly font: Font;
  /** In the order that makes the font draw it rightly: fonts turn their own scripts round. */
  readonly text: string;
  readonly isRightToLeft: boolean;
}

let bidi: ReturnType<typeof bidiFactory> | undefined;

const backwards = (text: string): string =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    .reverse()
    .join('');

/** A line's runs from left to right, by the Unicode bidirectional algorithm. */
export function runsOf(line: string, weight: Weight, fonts: Fonts): Run[] {
  const inter = fonts.inter[weight];
  if (/^[ -~]*$/.test(line)) return [{ font: inter, text: line, isRightToLeft: false }];
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(line);
  const places = new Map(bidi.getReorderedIndices(line, embedding).map((from, to) => [from, to]));
  const runs: { font: Font; text: string; level: number; place: number }[] = [];
  for (const { 0: written, index } of line.matchAll(/./gsu)) {
    const level = embedding.levels[index];
    const last = runs.at(-1);
    const character = (level % 2 === 1 && bidi.getMirroredCharacter(written)) || written;
    const staysInFont =
      last?.level === level &&
      /[\p{Mark}\p{Join_Control}]/u.test(character) &&
      last.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
    if (!staysInFont && INVISIBLE.test(character)) continue;
    const found = staysInFont ? last.font : fonts.fontFor(character, weight, line);
    const [font, text] = found ? [found, character] : [inter, STAND_IN];
    if (last?.font === font && last.level === level) last.text += text;
    else runs.push({ font, text, level, place: places.get(index) ?? 0 });
  }
  return runs
    .sort((a, b) => a.place - b.place)
    .map(({ font, text, level }) => {
      const isRightToLeft = level % 2 === 1;
      const isTurned = font.layout(text).direction === 'rtl';
      return { font, text: isTurned === isRightToLeft ? text : backwards(text), isRightToLeft };
    });
}
