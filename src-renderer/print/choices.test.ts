import { expect, it } from 'vitest';
import { KINDS } from '../../src-shared/puzzle/kinds.ts';
import { layoutSuiting } from './choices.ts';

it.each([
  [['classic', 'jigsaw'], 4, false],
  [['classic', 'killer'], 2, false],
  [['16x16', '4x4'], 2, false],
  [['6x6', '4x4'], 2, true],
] as const)('puts %j %i to a page', (kinds, perPage, largePrint) => {
  expect(layoutSuiting(kinds.map((kind) => KINDS[kind]))).toEqual({ perPage, largePrint });
});
