/** A tag's controls and reference tables, made from the manifest. */
import type { ArgTypes } from '@storybook/web-components-vite';
import type { ClassMethod, CustomElementDeclaration } from 'custom-elements-manifest';
import manifest from 'virtual:manifest';
import { times } from '../../src/core/lists.js';
import { PALETTES } from '../../src/kit/paint/theme.js';
import type { Puzzle } from '../../src/kit/puzzle.js';
import { LANGUAGES } from './locales.js';

export function declarationOf(tag: string): CustomElementDeclaration {
  const all = manifest.modules.flatMap((module) => module.declarations as CustomElementDeclaration[]);
  const found = all.find(({ tagName }) => tagName === tag);
  if (!found) throw new Error(`custom-elements.json has no <${tag}>. Run "npm run build".`);
  return found;
}

type Control = Partial<ArgTypes[string]>;

const choice = (options: readonly string[]): Control => ({ control: 'inline-radio', options });
const range = (min: number, max: number, step: number = 1): Control => ({ control: { type: 'range', min, max, step } });
const COUNT: Control = { control: { type: 'number', min: 1, step: 1 } };

/** A control for each attribute, and for what a puzzle takes from the page round it. */
export function controlsOf(tag: string, { rules, aid: guidance }: Puzzle, challenges: number): Record<string, Control> {
  const { maxDifficulty, options } = rules;
  const special: Record<string, Control | undefined> = {
    difficulty: range(1, maxDifficulty),
    setup: { control: 'object' },
    theme: choice(['auto', 'light', 'dark', 'inherit']),
    target: COUNT,
    'move-limit': COUNT,
    'time-limit': COUNT,
    attempts: COUNT,
    challenge: { control: 'select', options: ['daily', ...times(challenges, (i) => i + 1)] },
    'time-zone': { control: 'select', options: Intl.supportedValuesOf('timeZone') },
    'clock-speed': range(0.25, 2, 0.05),
    guidance: guidance && choice(guidance.levels),
    chrome: choice(['full', 'none']),
    palette: choice(PALETTES),
    'animation-speed': range(0.25, 4, 0.25),
  };
  for (const [name, spec] of Object.entries(options)) {
    special[name] = 'choices' in spec ? choice(spec.choices) : range(spec.min, spec.max);
  }
  const attributes = (declarationOf(tag).attributes ?? []).map(({ name, description, type, default: summary }) => [
    name,
    {
      description,
      table: { defaultValue: { summary } },
      ...(special[name] ?? { control: type?.text === 'boolean' ? 'boolean' : 'text' }),
    },
  ]);
  return {
    ...Object.fromEntries(attributes),
    lang: { description: 'The language, which is also inherited from the page.', ...choice(LANGUAGES) },
    dir: { description: 'The direction of the text, which is also inherited.', ...choice(['ltr', 'rtl']) },
    style: { description: 'Inline styles, such as the custom properties.', control: 'text' },
    width: { description: 'Not an attribute: the width of the story’s container, in pixels.', ...range(280, 1200, 10) },
  };
}

/** The controls' starting values: the attributes' defaults. */
export function defaultsOf(tag: string): Record<string, unknown> {
  const defaults = (declarationOf(tag).attributes ?? []).flatMap(({ name, type, default: text }) => {
    if (text === undefined) return [];
    return [[name, type?.text === 'boolean' || type?.text === 'number' ? JSON.parse(text) : text]];
  });
  return Object.fromEntries(defaults);
}

const code = (text: string | undefined): string => (text ? `\`${text}\`` : '');

function table(title: string, head: string[], rows: (string | undefined)[][]): string {
  const line = (cells: (string | undefined)[]): string =>
    `| ${cells.map((cell = '') => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join(' | ')} |`;
  return [`## ${title}`, '', ...[head, head.map(() => '---'), ...rows].map(line)].join('\n');
}

function signature({ name, static: isStatic, parameters = [] }: ClassMethod): string {
  return `${isStatic ? 'static ' : ''}${name}(${parameters.map((each) => each.name).join(', ')})`;
}

/** Markdown tables of all but the attributes, which the controls list. */
export function referenceOf(tag: string): string {
  const { members = [], events, slots, cssParts, cssProperties } = declarationOf(tag);
  const named = (title: string, entries: { name: string; description?: string }[] = []): string =>
    table(
      title,
      ['Name', 'Description'],
      entries.map(({ name, description }) => [code(name), description]),
    );
  const fields = members.filter((member) => member.kind === 'field');
  const methods = members.filter((member) => member.kind === 'method');
  return [
    table(
      'Properties',
      ['Name', 'Type', 'Description'],
      fields.map(({ name, type, description, readonly }) => [
        code(name),
        code(type?.text),
        `${description ?? ''}${readonly ? ' Read-only.' : ''}`,
      ]),
    ),
    table(
      'Methods',
      ['Call', 'Returns', 'Description'],
      methods.map((method) => [code(signature(method)), code(method.return?.type?.text), method.description]),
    ),
    'In these types, `S`, `M` and `E` are the puzzle’s own state, move and event.',
    named('Events', events),
    named('Slots', slots),
    named('Parts', cssParts),
    named('Custom properties', cssProperties),
  ].join('\n\n');
}
