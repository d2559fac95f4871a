import { expect, test } from 'vitest';
import { followLanguage } from '../../src-shared/text/index.ts';
import { loadLanguage } from '../../src-shared/text/load-language.ts';
import { shownName } from './shown-name.ts';

const german = await loadLanguage('de');
followLanguage(() => german);

test.each([
  ['Saved puzzles', 'Gespeicherte Rätsel'],
  ['Booklet (2) 14', 'Heft (2) 14'],
  ['Lesson: naked-pair', 'Lektion: Nacktes Paar'],
  ['Pasted puzzles, puzzle 3', 'Eingefügte Rätsel, Rätsel 3'],
  ['Lesson: my own', 'Lesson: my own'],
  ['Saved puzzles of mine 3', 'Saved puzzles of mine 3'],
])('%s is shown in German as %s', (stored, shown) => {
  expect(shownName(stored)).toBe(shown);
});
