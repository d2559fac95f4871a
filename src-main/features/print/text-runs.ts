import bidiFactory from 'bidi-js';
import type { Font, Glyph } from 'fontkit';
import type { Weight } from '../../../src-shared/print/drawing.ts';
import { INVISIBLE, STAND_IN, type Fonts } from './fonts.ts';

/** Some text in one font and one direction. */
export interface Run {
  readonly font: Font;
  /** In the order that makes the font draw it rightly: fonts turn their own scripts round. */
  readonly text: string;
}

/** Shaping a word is slow and its result is kept, so a long booklet's numbers go digit by digit. */
const IN_LONG_NUMBER = /(?<=\d\d)(?=\d)/;

let bidi: ReturnType<typeof bidiFactory> | undefined;

const backwards = (text: string): string =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    .reverse()
    .join('');

const turned = new WeakSet<Glyph>();

/**
 * A PDF has right-to-left text in the order in which it is drawn, and readers turn it round letter
 * by letter. So the letters that a ligature stands for, such as lam and alef, must be turned too.
 */
function turnLigatures(glyphs: readonly Glyph[]): void {
  for (const glyph of glyphs) {
    if (!turned.has(glyph)) glyph.codePoints.reverse();
    turned.add(glyph);
  }
}

/** A line's runs from left to right, by the Unicode bidirectional algorithm. */
export function runsOf(line: string, weight: Weight, fonts: Fonts): Run[] {
  const inter = fonts.inter[weight];
  if (/^[ -~·]*$/.test(line))
    return line.split(IN_LONG_NUMBER).map((text) => ({ font: inter, text }));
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
      const { direction, glyphs } = font.layout(text);
      if (direction === 'rtl') turnLigatures(glyphs);
      const agrees = (direction === 'rtl') === (level % 2 === 1);
      return { font, text: agrees ? text : backwards(text) };
    });
}
