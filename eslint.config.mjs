import js from '@eslint/js';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

// A puzzle is any folder of the core, so a new one is held to the same rules without a change here.
const puzzles = readdirSync(new URL('src/core', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const layers = (...names) => ({
  regex: `(^|/)(${names.join('|')})/`,
  message: 'Imports point one way: puzzles → element → core, and puzzles → bots → core.',
});
const named = (names) => ({
  regex: `(^|/)(${names.join('|')})(/|\\.js$)`,
  message: 'Shared code names no puzzle, and a puzzle imports only its own rules and bot.',
});
const entries = {
  regex: '^(\\./(index|puzzles)|(\\.\\./)+((core|bots)/)?(index|puzzles))\\.js$',
  message: 'An entry list pulls in every puzzle. Import the module that you need.',
};
const packages = { regex: '^[^.]', message: 'The core and the bots import no package: no Lit, no Node.' };
const aboveBots = layers('element', 'puzzles', 'locales', 'cli', 'embed');
const aboveCore = layers('bots', 'element', 'puzzles', 'locales', 'cli', 'embed');

const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default ts.config(
  { ignores: ['**/dist/', 'site/', 'storybook-static/', '.cache/', '**/node_modules/'] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{src,scripts,bench,gallery}/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  // Chai's assertions, such as `to.be.true`, are bare expressions.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/{core,bots}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'fetch', 'process'],
        ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto'],
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  forbid(['src/core/**'], [packages, aboveCore]),
  forbid(['src/bots/**'], [packages, aboveBots]),
  forbid(['src/core/*.ts'], [packages, aboveCore, named(puzzles), entries], ['src/core/{index,puzzles}.ts']),
  forbid(['src/element/**'], [layers('bots', 'puzzles', 'locales', 'cli', 'embed'), named(puzzles), entries]),
  puzzles.flatMap((puzzle) => {
    const others = named(puzzles.filter((name) => name !== puzzle).concat('another-puzzle'));
    return [
      forbid([`src/core/${puzzle}/**`], [packages, aboveCore, others, entries]),
      forbid([`src/bots/${puzzle}.ts`, `src/bots/${puzzle}/**`], [packages, aboveBots, others, entries]),
      forbid([`src/puzzles/${puzzle}/**`], [layers('locales', 'cli', 'embed'), others, entries]),
    ];
  }),
);
