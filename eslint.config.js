import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const tests = ['**/*.test.ts', '**/testing/**', 'e2e/**'];
const forbidImports = (message, ...group) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});
const outsideShared = ['**/src-main/**', '**/src-renderer/**', '**/tools/**'];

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
      ...forbidImports('src-shared knows no platform.', 'node:*', 'electron', ...outsideShared),
      'no-restricted-globals': ['error', 'process', 'performance', 'fetch', 'setTimeout', 'crypto'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seeded Random.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  {
    files: ['src-main/**'],
    ignores: tests,
    rules: forbidImports(
      'Only the shell, the gateway and the preload know Electron.',
      'electron',
      '**/shell/**',
      '**/src-renderer/**',
      '**/tools/**',
    ),
  },
  {
    files: ['src-main/*.ts', 'src-main/{shell,ipc,preload}/**'],
    rules: forbidImports('Imports point into src-shared.', '**/src-renderer/**', '**/tools/**'),
  },
  {
    files: ['src-renderer/**'],
    ignores: tests,
    languageOptions: { globals: globals.browser },
    rules: forbidImports(
      'The renderer reaches main over IPC alone.',
      'node:*',
      'electron',
      '**/src-main/**',
      '**/tools/**',
    ),
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
);
