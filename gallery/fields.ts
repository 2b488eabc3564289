/** A form control for each attribute of a puzzle. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_MOVES, MAX_SEED } from '../src/core/limits.js';
import { times } from '../src/core/lists.js';
import { PUZZLES } from '../src/puzzles/all/list.js';
import { PALETTES } from '../src/kit/paint/theme.js';
import { LANGUAGES } from './languages.js';
import { type Attributes, definitionOf, partOf, titleOf } from './page.js';

type Choice = readonly [value: string, label: string];

/** A field that is left at its `fallback`, or empty, gives no attribute. A switch that is on gives the value `on`. */
type Field = { readonly label: string } & (
  | { readonly type: 'select'; readonly choices: readonly Choice[]; readonly fallback: string }
  | { readonly type: 'switch'; readonly on: string }
  | { readonly type: 'text' | 'number' | 'date'; readonly placeholder?: string; readonly max?: number }
);

const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const numbers = (from: number, to: number): string[] => times(to - from + 1, (i) => String(from + i));

function select(label: string, given: readonly (string | Choice)[], fallback?: string): Field {
  const choices = given.map((each): Choice => (typeof each === 'string' ? [each, capitalized(each)] : each));
  return { label, type: 'select', choices, fallback: fallback ?? choices[0][0] };
}
const toggle = (label: string, on: string = ''): Field => ({ label, type: 'switch', on });
const count = (label: string, max?: number): Field => ({ label, type: 'number', placeholder: 'None', max });

function fieldsOf(name: string): Record<string, Field | undefined> {
  const { rules, aid: guidance, challenges: set } = definitionOf(name);
  const { list: challenges, messages = {} } = partOf(set);
  const options = Object.entries(rules.options).map(([key, spec]) => [
    key,
    select(capitalized(key), 'choices' in spec ? spec.choices : numbers(spec.min, spec.max), String(spec.default)),
  ]);
  const titles = challenges.map((each, i): Choice => [
    String(i + 1),
    `${i + 1}. ${messages[`challenge-${each.name}`]}`,
  ]);
  return {
    ...Object.fromEntries(options),
    difficulty: select('Level', numbers(1, rules.maxDifficulty)),
    seed: { label: 'Seed', type: 'text', placeholder: 'Random' },
    challenge: select('Challenge', [['', 'None'], ['daily', 'Today’s puzzle'], ...titles]),
    picker: toggle('Let the player pick'),
    target: count('Points to win'),
    'move-limit': count('Moves allowed', MAX_MOVES),
    'time-limit': count('Seconds allowed', 86_400),
    'time-zone': select('Midnight in', [
      ['', 'The player’s zone'],
      ...new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]),
    ]),
    date: { label: 'A past day', type: 'date' },
    attempts: count('Attempts', 1000),
    persist: toggle('Save progress'),
    'share-url': toggle('Share with a link'),
    theme: select('Theme', ['auto', 'light', 'dark', 'inherit']),
    palette: select('Palette', PALETTES),
    lang: select('Language', LANGUAGES),
    'animation-speed': select('Animation speed', ['0.25', '0.5', '1', '2', '4'], '1'),
    sound: toggle('Sound'),
    guidance: guidance && select('Guidance', [['', 'By level'], ...guidance.levels]),
    'clock-speed': rules.timed ? select('Clock speed', [['', 'Usual'], '0.25', '0.4', '0.7', '1', '2']) : undefined,
    untimed: toggle('No clock'),
    practice: toggle('Undo and hints'),
    assists: select('Assists allowed', [['', 'All'], 'none', 'undo', 'hint', 'untimed']),
    tutorial: toggle('Lesson first'),
    chrome: toggle('Board alone', 'none'),
    autopause: toggle('Clock runs without focus', 'false'),
    paused: toggle('Paused'),
  };
}

/** `set` is given nothing for a value that is the default. */
function control(
  name: string,
  field: Field,
  value: string | undefined,
  set: (value: string | undefined) => void,
  isIgnored = false,
): TemplateResult {
  if (field.type === 'switch') {
    const flip = (): void => set(value === undefined ? field.on : undefined);
    return html`<label class="switch"><input type="checkbox" name=${name} ?disabled=${isIgnored} .checked=${live(value !== undefined)} @change=${flip} />${field.label}</label>`;
  }
  const fallback = field.type === 'select' ? field.fallback : '';
  const change = ({ target }: Event): void => {
    const given = (target as HTMLInputElement).value.trim();
    set(given === fallback ? undefined : given);
  };
  if (field.type === 'select') {
    const option = ([each, label]: Choice): TemplateResult =>
      html`<option value=${each} .selected=${live(each === (value ?? fallback))}>${label}</option>`;
    return html`<label>${field.label}<select name=${name} ?disabled=${isIgnored} @change=${change}>${field.choices.map(option)}</select></label>`;
  }
  return html`<label>${field.label}<input
    type=${field.type}
    name=${name} ?disabled=${isIgnored}
    placeholder=${field.placeholder ?? nothing}
    min=${field.type === 'number' ? 1 : nothing}
    max=${field.max ?? nothing}
    maxlength=${field.type === 'text' ? MAX_SEED : nothing}
    .value=${live(value ?? '')}
    @change=${change}
  /></label>`;
}

/** The controls for those of these attributes that the puzzle has. */
export function controlsFor(
  name: string,
  keys: readonly string[],
  attributes: Attributes,
  ignored: readonly string[],
  set: (key: string, value: string | undefined) => void,
): unknown[] {
  const fields = fieldsOf(name);
  return keys.map((key) =>
    fields[key]
      ? control(key, fields[key], attributes[key], (value) => set(key, value), ignored.includes(key))
      : nothing,
  );
}

export function puzzleControl(name: string, choose: (name: string) => void): TemplateResult {
  const choices = PUZZLES.map((each): Choice => [each.name, titleOf(each.name)]);
  return control('puzzle', select('Puzzle', choices, ''), name, (chosen = name) => choose(chosen));
}

/** The attributes that are a puzzle's options, such as `scoring`. A closed game needs a position, which is the maker's job. */
export const optionsOf = (name: string): string[] =>
  Object.keys(definitionOf(name).rules.options).filter((key) => key !== 'dealing');

/** A copy of the attributes, with some of them set, or removed by `undefined`. */
export const changed = (attributes: Attributes, changes: Readonly<Record<string, string | undefined>>): Attributes =>
  Object.fromEntries(
    Object.entries({ ...attributes, ...changes }).filter((entry): entry is [string, string] => entry[1] !== undefined),
  );

/** The attributes that still make sense when another puzzle takes this one's place. */
export function withoutOwn(name: string, attributes: Attributes): Attributes {
  const own = ['difficulty', 'guidance', 'clock-speed', ...optionsOf(name)];
  if (attributes.challenge !== 'daily') own.push('challenge');
  return Object.fromEntries(Object.entries(attributes).filter(([key]) => !own.includes(key)));
}
