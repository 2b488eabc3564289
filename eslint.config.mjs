import js from '@eslint/js';
import ts from 'typescript-eslint';
import { noCircles } from './scripts/lint/no-circles.mjs';
import { puzzles } from './scripts/project.mjs';

const LAYERS = [
  'core',
  'engine',
  'storage',
  'kit',
  'element',
  'features',
  'puzzles',
  'locales',
  'entries',
  'cli',
  'embed',
  'loader',
  'testing',
  'build',
];

/** Refuses an import from any layer but these. */
const only = (...allowed) => ({
  regex: `^(\\.\\./)+(${LAYERS.filter((name) => !allowed.includes(name)).join('|')})/`,
  message: `Imports point one way, and this file may import only from ${allowed.join(', ')}.`,
});
const packages = {
  regex: '^[^.]',
  message: 'Rules, bots, the engine and the loader import no package: no Lit, no Node.',
};
const privateDoor = {
  regex: '^(\\.\\./)+(core|kit)/(?!index\\.js$)',
  message: 'A puzzle uses only the public kit: core/index.js and kit/index.js.',
};
const otherPuzzles = {
  regex: `^(\\.\\./)+(all|${puzzles.join('|')})/`,
  message: 'A puzzle imports nothing of another.',
};
const featureByName = {
  regex: '^(\\.\\./)+features/(?!list\\.js$)',
  message: 'The element knows the features only through features/list.js.',
};
const otherFeatures = {
  regex: '^\\.\\./(?!\\.\\./|common/)',
  message: 'A feature imports nothing of another. What two share lies in features/common/.',
};
const ownView = {
  regex: '^(\\.\\./)+(view|teaching|ending|editor)/',
  message: 'Rules, bots and challenges run on a server too, so they import nothing that draws.',
};

const PLAIN_SYNTAX = [
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"][init.type="ArrayExpression"]',
    message: 'Declare one name a line.',
  },
  {
    selector: 'ObjectExpression > SpreadElement > ObjectExpression',
    message: 'Write the fields out, and do not fold them into a spread.',
  },
  {
    selector: 'ConditionalExpression > ConditionalExpression',
    message: 'Use an early return or a table in place of a chain of ternaries.',
  },
];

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
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-restricted-syntax': ['error', ...PLAIN_SYNTAX],
    },
  },
  // Chai's assertions, such as `to.be.true`, are bare expressions.
  { files: ['test/**'], rules: { '@typescript-eslint/no-unused-expressions': 'off' } },
  {
    files: ['src/{core,engine}/**', 'src/puzzles/*/{rules,bot,challenges,daily}/**'],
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
        ...PLAIN_SYNTAX,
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
  forbid(['src/engine/**'], [packages, only('engine', 'core')]),
  forbid(['src/storage/**'], [packages, only('storage', 'engine', 'core')]),
  forbid(['src/kit/**'], [only('kit', 'core')], ['src/kit/index.ts']),
  forbid(['src/element/**'], [only('element', 'features', 'storage', 'engine', 'kit', 'core'), featureByName]),
  forbid(['src/features/*/**'], [only('element', 'storage', 'engine', 'kit', 'core'), otherFeatures]),
  forbid(['src/testing/**'], [packages, only('element', 'kit', 'core')]),
  forbid(['src/loader/**'], [packages, only('loader')]),
  forbid([`src/puzzles/{${puzzles}}/**`], [only('kit', 'core'), privateDoor, otherPuzzles]),
  forbid(
    [`src/puzzles/{${puzzles}}/{rules,bot,challenges,daily}/**`],
    [packages, only('core'), privateDoor, otherPuzzles, ownView],
  ),
);
