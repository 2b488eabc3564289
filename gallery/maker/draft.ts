/** The puzzle that is being made, what is wrong with it, and its place in the tab's storage. */
import { PUZZLES } from '../../src/puzzles/all/list.js';
import type { Settings } from '../../src/core/rules.js';
import { isObject } from '../../src/core/shape.js';
import type { Embed } from '../embed-code.js';
import { withDirection } from '../languages.js';
import { type Attributes, definitionOf, titleOf } from '../page.js';
import { inWords, readPosition } from './position-text.js';

export interface Draft {
  readonly name: string;
  /** All but `setup`. There is always a `seed`, so that every player is dealt the same from the position on. */
  readonly attributes: Attributes;
  /** The position as it stands in the editor, faults and all. */
  readonly position: string;
  /** Whether the board was played to the end of its game. */
  readonly ended?: boolean;
  readonly title: string;
  readonly note: string;
}

export interface Fault {
  readonly in: 'position' | 'goal';
  readonly words: string;
}

export const randomSeed = (): string => Math.random().toString(36).slice(2, 8);

const numberOf = (text: string | undefined): number | undefined => (text === undefined ? undefined : Number(text));

function settingsOf({ name, attributes, position }: Draft): Settings {
  const options = Object.entries(definitionOf(name).rules.options).map(([key, spec]) => [
    key,
    'choices' in spec ? attributes[key] : numberOf(attributes[key]),
  ]);
  const { seed, difficulty } = attributes;
  return {
    seed,
    difficulty: numberOf(difficulty),
    options: Object.fromEntries(options),
    setup: readPosition(position),
  };
}

/** The first thing that keeps the draft from being played. */
export function faultOf(draft: Draft): Fault | undefined {
  const { rules } = definitionOf(draft.name);
  const [score, moves, seconds] = ['target', 'move-limit', 'time-limit'].map((key) => numberOf(draft.attributes[key]));
  let part: Fault['in'] = 'position';
  try {
    const settings = settingsOf(draft);
    if (draft.ended || rules.start(settings).over)
      return { in: part, words: 'The game is over in this position. Undo, or deal again.' };
    part = 'goal';
    const start = rules.start({ ...settings, goal: { score, moves, seconds } });
    const words = `This position starts with ${start.score} points, so ask for more than that.`;
    return start.over ? { in: part, words } : undefined;
  } catch (error) {
    return { in: part, words: inWords(error) };
  }
}

/** For a draft that has no fault. */
export function embedOf({ name, attributes, position, title, note }: Draft): Embed {
  const setup = JSON.stringify(readPosition(position));
  return { name, attributes: { ...withDirection(attributes), setup }, title: title.trim() || titleOf(name), note };
}

const KEY = 'shoal-maker';

/** The draft from before a reload, or else a new one. */
export function openDraft(): Draft {
  try {
    const kept = JSON.parse(sessionStorage.getItem(KEY) ?? '');
    const texts = [kept.position, kept.title, kept.note, kept.attributes.seed, ...Object.values(kept.attributes)];
    const known = isObject(kept.attributes) && PUZZLES.some(({ name }) => name === kept.name);
    if (known && texts.every((text) => typeof text === 'string')) return kept;
  } catch {
    // Nothing was kept, or storage is forbidden.
  }
  return { name: PUZZLES[0].name, attributes: { seed: randomSeed() }, position: '', title: '', note: '' };
}

export function keepDraft(draft: Draft): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    // The page works without storage, but a reload starts it afresh.
  }
}
