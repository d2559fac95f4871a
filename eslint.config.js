import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const SHOWN =
  '/^(aria-(label|valuetext|description)|title|subtitle|label|detail|message|caption|placeholder|alt|action)$/';
const WORD = '/\\p{L}{2}/u';
const SENTENCE = '/(^|\\s)\\p{Lu}\\p{Ll}+ \\p{Ll}|\\p{Ll}{2} \\p{Ll}{2,} \\p{Ll}{2}|\\p{Ll}…/u';
// Errors that no person should meet are for the log, and stay English. Class names are no words.
const EXEMPT =
  'SvelteAttribute[key.name="class"] *, CallExpression[callee.property.name="split"] *, NewExpression[callee.name=/Error$/] *, CallExpression[callee.name="logError"] *';

/** Words for a person to read, written where no translation can reach them. */
const untranslated = [
  `SvelteElement > SvelteText[value=${WORD}]:not([value=/^\\s*Nonet\\s*$/])`,
  `:matches(SvelteIfBlock, SvelteElseBlock, SvelteEachBlock, SvelteSnippetBlock, Program) > SvelteText[value=${WORD}]`,
  `SvelteAttribute[key.name=${SHOWN}] > SvelteLiteral[value=${WORD}]`,
  `Property[key.name=${SHOWN}] > Literal[value=/^\\p{Lu}\\p{Ll}/u]:not([value="Nonet"])`,
  `SvelteMustacheTag ConditionalExpression > Literal[value=/^\\p{Lu}\\p{Ll}+$/u]`,
  `Literal[value=${SENTENCE}]:not(${EXEMPT})`,
  `TemplateElement[value.raw=${SENTENCE}]:not(${EXEMPT})`,
].map((selector) => ({ selector, message: 'Put these words in the catalogue: see docs/text.md.' }));

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report', '**/*.generated.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error' },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: tests,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: tests,
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src-shared/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'process', 'performance', 'fetch', 'setTimeout', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seeded Random.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  {
    files: ['src-renderer/**'],
    ignores: tests,
    languageOptions: { globals: globals.browser },
  },
  {
    files: ['src-renderer/**', 'src-main/index.ts', 'src-main/{features,files,shell}/**'],
    // The CSV export stays English.
    ignores: [...tests, 'src-main/features/history/csv.ts'],
    rules: { 'no-restricted-syntax': ['error', ...untranslated] },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
);
