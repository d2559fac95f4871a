import { describe, expect, it } from 'vitest';
import { practicePosition } from '../../classic/practice.ts';
import { marksOf, whereMarksOf } from '../../logic/marks.ts';
import { hasDigit } from '../../puzzle/candidates.ts';
import { cellName, CLASSIC } from '../../puzzle/layout.ts';
import { removal } from '../../puzzle/step.ts';
import { TECHNIQUE_IDS } from '../../puzzle/techniques.ts';
import { t } from '../index.ts';
import { cellText } from '../places.ts';
import { reasoningOf } from './reasoning.ts';
import { resultText } from './result.ts';
import { whereToLook } from './where-to-look.ts';

describe.each(TECHNIQUE_IDS)('%s', (technique) => {
  const { position, step } = practicePosition(technique, 'words');
  const results = [...step.placements, ...step.eliminations];

  it('says where to look and spoils nothing', () => {
    const text = whereToLook(CLASSIC, step);
    expect(text).toMatch(/(row|column|box)e?s? \d/);
    const spoilers = results.flatMap(({ cell }) => [
      cellName(CLASSIC, cell),
      cellText(CLASSIC, cell),
    ]);
    for (const spoiler of [t(`technique.${technique}`), ...spoilers]) {
      expect(text).not.toContain(spoiler);
    }
    expect(Object.keys(whereMarksOf(CLASSIC, step))).toEqual(['houses']);
  });

  it('reasons in whole sentences that end with the result', () => {
    const lines = reasoningOf(CLASSIC, step);
    expect(lines.length).toBeGreaterThan(1);
    for (const line of lines) {
      expect(line).toMatch(/^([A-Z]|r\dc\d).*\.$/);
      expect(line).not.toMatch(/undefined|NaN|null| {2}| [,.]/);
    }
    expect(lines.at(-1)).toContain(String(results[0].digit));
  });

  it('marks its result, and only candidates that are there', () => {
    const marked = marksOf(CLASSIC, step).candidates ?? [];
    expect(marked.filter(({ tone }) => tone === 'place' || tone === 'remove')).toMatchObject(
      results,
    );
    expect(marked.filter(({ cell, digit }) => !hasDigit(position.candidates[cell], digit))).toEqual(
      [],
    );
  });
});

describe('wording', () => {
  it('gathers digits that leave the same cells', () => {
    const eliminations = [
      { cell: 30, digit: 7 },
      { cell: 1, digit: 5 },
      { cell: 1, digit: 3 },
    ];
    expect(resultText(CLASSIC, { placements: [], eliminations })).toBe(
      'That rules out 3 and 5 in r1c2. It also rules out 7 in r4c4.',
    );
  });

  it('tells a chain as "if, then" lines, and spells out the first cell', () => {
    const at = (cell: number) => ({ cells: [cell], digit: 5 });
    const links = [
      { from: at(0), to: at(54), house: 9 },
      { from: at(58), to: at(13), house: 13 },
    ];
    const step = removal('skyscraper', 4, [{ cell: 3, digit: 5 }], {
      kind: 'chain',
      links,
      loop: false,
    });
    expect(reasoningOf(CLASSIC, step)).toEqual([
      'If r1c1 (row 1, column 1) is not 5, then r7c1 is 5, as column 1 has no other place for it.',
      'If r7c1 is 5, then r7c5 is not 5, so r2c5 is 5, as column 5 has no other place for it.',
      'So r1c1 is 5, or else r2c5 is 5. A cell that sees both cannot be 5.',
      'That rules out 5 in r1c4.',
    ]);
  });
});
