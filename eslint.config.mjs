import js from '@eslint/js';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';
import { noCircles } from './scripts/lint/no-circles.mjs';

// A puzzle is any folder of the core, so a new one is held to the same rules without a change here.
const puzzles = readdirSync(new URL('src/core', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const LAYERS = ['core', 'bots', 'engine', 'kit', 'element', 'puzzles', 'locales', 'cli', 'embed', 'loader'];

/** Refuses an import from any layer but these. */
const only = (...allowed) => ({
  regex: `^(\\.\\./)+(${LAYERS.filter((name) => !allowed.includes(name)).join('|')})/`,
  message: `Imports point one way, and this file may import only from ${allowed.join(', ')}.`,
});
const named = (names) => ({
  regex: `(^|/)(${names.join('|')})(/|\\.js$)`,
  message: 'Shared code names no puzzle, and a puzzle imports only its own rules and bot.',
});
const entries = {
  regex: '^(\\./(index|puzzles)|(\\.\\./)+((core|bots)/)?(index|puzzles))\\.js$',
  message: 'An entry list pulls in every puzzle. Import the module that you need.',
};
const packages = {
  regex: '^[^.]',
  message: 'The core, the bots, the engine and the loader import no package: no Lit, no Node.',
};
const shared = [named(puzzles), entries];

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
    files: ['src/{core,bots,engine}/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'sessionStorage', 'fetch', 'process'],
        ...['globalThis', 'self', 'location', 'customElements', 'matchMedia', 'HTMLElement', 'Element', 'CustomEvent'],
        ...['requestAnimationFrame', 'requestIdleCallback', 'queueMicrotask'],
        ...['performance', 'setTimeout', 'setInterval', 'crypto'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
  {
    files: ['src/**/*.ts'],
    plugins: { shoal: { rules: { 'no-circles': noCircles } } },
    rules: {
      'shoal/no-circles': 'error',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExportNamedDeclaration > VariableDeclaration[kind!="const"]',
          message: 'Export a constant: the chunks in dist/esm/ copy what they import, and would miss a change.',
        },
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Pass the time in, or use Date.now().',
        },
      ],
    },
  },
  forbid(['src/core/**'], [packages, only('core')]),
  forbid(['src/bots/**'], [packages, only('bots', 'core')]),
  forbid(['src/core/*.ts'], [packages, only('core'), ...shared], ['src/core/{index,puzzles}.ts']),
  forbid(['src/engine/**'], [packages, only('engine', 'core'), ...shared]),
  forbid(['src/kit/**'], [only('kit', 'core'), ...shared]),
  forbid(['src/element/**'], [only('element', 'engine', 'kit', 'core'), ...shared]),
  forbid(['src/loader/**'], [packages, only('loader'), ...shared]),
  puzzles.flatMap((puzzle) => {
    const others = [named(puzzles.filter((name) => name !== puzzle).concat('another-puzzle')), entries];
    // `common.ts` passes the element's exports on, so it is a way to the element too.
    const common = { regex: '^(\\.\\./)+common\\.js$', message: 'Only a puzzle’s index.ts touches the element.' };
    return [
      forbid([`src/core/${puzzle}/**`], [packages, only('core'), ...others]),
      forbid([`src/bots/${puzzle}.ts`, `src/bots/${puzzle}/**`], [packages, only('bots', 'core'), ...others]),
      forbid([`src/puzzles/${puzzle}/**`], [only('kit', 'bots', 'core'), common, ...others]),
      forbid([`src/puzzles/${puzzle}/index.ts`], [only('element', 'kit', 'bots', 'core'), ...others]),
    ];
  }),
);
