import { describe, expect, it } from 'vitest';
import { practicePosition } from '../../classic/practice.ts';
import { positionFor } from '../../classic/testing/technique-positions.ts';
import { usesOf } from '../../logic/explain.ts';
import { marksOf, whereMarksOf } from '../../logic/marks.ts';
import { hasDigit } from '../../puzzle/candidates.ts';
import { cellName } from '../../puzzle/cells.ts';
import { CLASSIC, layoutOf } from '../../puzzle/layout.ts';
import { placement, removal, type LastPlace } from '../../puzzle/step.ts';
import { TECHNIQUE_IDS } from '../../puzzle/techniques.ts';
import { t } from '../index.ts';
import { cellText } from '../places.ts';
import { reasoningOf, sentencesOf } from './reasoning.ts';
import { resultText } from './result.ts';
import { whereToLook } from './where-to-look.ts';

describe.each(TECHNIQUE_IDS)('%s', (technique) => {
  const { position, step } = positionFor(technique, 1);
  const results = [...step.placements, ...step.eliminations];

  it('says where to look and spoils nothing', () => {
    const text = whereToLook(CLASSIC, step);
    expect(text).toMatch(/(row|column)s? \d|the [a-z, -]+ box/);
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

  it('is stepped through in the same words, lighting only candidates that are there', () => {
    const sentences = sentencesOf(CLASSIC, step);
    const isStepped =
      ['chain', 'forcing'].includes(step.evidence.kind) && technique !== 'remote-pair';
    expect(sentences.some(({ marks }) => marks)).toBe(isStepped);
    const plain = (texts) => texts.join(' ').replace(/ \(row \d, column \d\)/, '');
    expect(plain(sentences.slice(isStepped ? 2 : 0).map(({ text }) => text))).toBe(
      plain(reasoningOf(CLASSIC, step)),
    );
    for (const { text, marks } of sentences.filter(({ marks }) => marks)) {
      const lit = marks!.candidates!;
      expect(lit.filter(({ cell, digit }) => !hasDigit(position.candidates[cell], digit))).toEqual(
        [],
      );
      for (const [name] of text.matchAll(/r\dc\d/g)) {
        expect(lit.map(({ cell }) => cellName(CLASSIC, cell))).toContain(name);
      }
      if (step.evidence.kind === 'chain') expect(marks!.links!.length).toBeLessThanOrEqual(2);
    }
  });

  it('has words for every use in the position', () => {
    const lines = usesOf(CLASSIC, position, technique).flatMap((use) => reasoningOf(CLASSIC, use));
    expect(lines.join()).not.toMatch(/undefined|NaN/);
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

it('a hidden single is cross-hatched: a line reaches every other blank that a digit blocks', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { position, step } = practicePosition('hidden-single', seed);
    const [{ cell, digit }] = step.placements;
    const { house, ruledOut } = step.evidence as LastPlace;
    const lines = marksOf(CLASSIC, step).hatching!.filter(({ to }) => !position.grid[to]);
    expect([...new Set(lines.map(({ to }) => to))]).toEqual(
      CLASSIC.houses[house].filter(
        (one) => !position.grid[one] && one !== cell && !ruledOut.includes(one),
      ),
    );
    expect(
      lines.every(({ from, to }) => position.grid[from] === digit && CLASSIC.sees(from, to)),
    ).toBe(true);
  }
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

describe('a net', () => {
  const is = (cell, digit, more = {}) => ({ cell, digit, holds: true, causes: [], ...more });
  const isNot = (cell, digit, more = {}) => is(cell, digit, { holds: false, ...more });
  const linesOf = (...branches) =>
    reasoningOf(
      CLASSIC,
      removal('forcing-net', 9, [{ cell: 0, digit: 1 }], { kind: 'forcing', branches }),
    );

  it('has a line for each case', () => {
    const cases = [
      [is(1, 1), isNot(0, 1)],
      [is(1, 2), isNot(10, 2), is(10, 1), isNot(0, 1)],
    ];
    expect(linesOf(...cases)).toEqual([
      'r1c2 (row 1, column 2) can only be 1 or 2.',
      'If r1c2 is 1, then r1c1 is not 1.',
      'Suppose that r1c2 is 2. Then r2c2 is 1 (its last candidate). In that case, r1c1 is not 1.',
      'Every case ends the same way. That rules out 1 in r1c1.',
    ]);
  });

  it('has a line for each inference of a lone branch, and for each supposition inside it', () => {
    const refutation = [is(2, 3), is(11, 4, { house: 1 }), is(20, 5)];
    const clash = isNot(29, 6, { causes: [is(2, 6)] });
    expect(linesOf([is(0, 1), isNot(2, 3, { refutation }), is(2, 6), clash])).toEqual([
      'Suppose that r1c1 (row 1, column 1) is 1.',
      'Now suppose as well that r1c3 is 3. Then r2c3 is 4 (last place in row 2). But now r3c3 has no candidate left, which is impossible. So r1c3 is not 3.',
      'Then r1c3 is 6 (its last candidate).',
      'But now column 3 has two 6s, at r1c3 and r4c3, which is impossible.',
      'That rules out 1 in r1c1.',
    ]);
  });
});

describe('under other rules', () => {
  const single = (cell, digit, evidence) =>
    placement('hidden-single', 1, { cell, digit }, { ruledOut: [], ...evidence });

  it('names a diagonal', () => {
    const step = single(7, 3, { kind: 'last-place', house: 18, blockers: [4] });
    expect(reasoningOf(layoutOf({ size: 6, diagonals: true }), step)).toEqual([
      'The diagonal from the top left still needs a 3.',
      'All but one of its blanks share a row, column, box or diagonal with a 3 that is already on the board.',
      'So the 3 can only go in row 2, column 2.',
    ]);
  });

  it('speaks of regions in a jigsaw', () => {
    const layout = layoutOf({ size: 4, regions: '1112122233343444' });
    const step = single(3, 4, {
      kind: 'last-digit',
      blockers: [1, 2, 3].map((digit) => ({ cell: digit - 1, digit })),
    });
    expect(whereToLook(layout, step)).toContain('the blanks in region 2,');
    expect(reasoningOf(layout, step)[1]).toBe(
      'Its row, column and region already hold 1, 2 and 3 between them.',
    );
  });

  it('writes the digits and cells of a 16×16', () => {
    const layout = layoutOf({ size: 16 });
    const step = single(255, 14, { kind: 'last-place', house: 15, blockers: [0] });
    expect(reasoningOf(layout, step)[0]).toBe('Row 16 still needs an E.');
    const wing = removal('xy-wing', 4, [{ cell: 0, digit: 16 }], {
      kind: 'wing',
      digit: 16,
      pivot: 171,
      pincers: [
        { cell: 160, digit: 10 },
        { cell: 11, digit: 9 },
      ],
    });
    expect(reasoningOf(layout, wing)[0]).toBe('r11c12 (row 11, column 12) can only be 9 or A.');
  });
});
