/** Makes a draft of whatever the maker has handed out, in this release or the first: a link, an address, code or a file. */
import { MAX_MOVES } from '../../src/core/limits.js';
import type { Options } from '../../src/core/rules.js';
import { readHostSet } from '../../src/features/challenges/host-set.js';
import type { Attributes } from '../page.js';
import {
  isPuzzleName,
  MAX_NOTE,
  MAX_SET_BYTES,
  MAX_TITLE,
  playSettingsIn,
  type PuzzleSet,
  readSet,
  readToken,
  SetError,
  tokenIn,
} from '../sets/link.js';
import { type Draft, editorOf, type Entry, randomSeed } from './draft.js';
import { loadEditor } from './editors.js';
import { drawable } from './position.js';
import { readPosition } from './position-text.js';

/** One file holds the puzzle's script too. */
export const MAX_FILE = 4 * 1024 * 1024;
/** The first release did not ask for a limit on the moves. */
const MOVES_IF_UNLIMITED = 30;

export interface Opened {
  readonly draft: Draft;
  /** It is from the first release, whose goals were of other kinds. */
  readonly isOld?: boolean;
}

/** A puzzle's tag, as some code or an address gives it. */
interface Tag {
  readonly puzzle: string;
  readonly attributes: Attributes;
  readonly title: string;
  readonly note?: string;
}

export function draftOfSet({ puzzle, title, attributes, challenges }: PuzzleSet): Draft {
  const entries = readHostSet(editorOf(puzzle).rules, challenges).map((challenge): Entry => {
    const { title = '', note = '', rules = 1, difficulty, seed, options, setup = {}, goal, marks, par } = challenge;
    const stars = marks ? { score: goal.score, marks } : { score: goal.score, par };
    return { title, note, rules, difficulty, seed, options, setup, moves: goal.moves, stars };
  });
  return { puzzle, title, attributes: { lang: 'en', ...attributes }, entries, current: 0 };
}

function countIn(text: string | undefined, most: number): number | undefined {
  const count = Number(text);
  return Number.isInteger(count) && count > 0 && count <= most ? count : undefined;
}

/** The first release made one open game, with its position as text. A position that is at fault is kept as it was typed. */
export function draftOfOldTag({ puzzle, attributes, title, note = '' }: Tag): Draft {
  const { rules } = editorOf(puzzle);
  const options: Record<string, Options[string]> = {};
  for (const [key, spec] of Object.entries(rules.options)) {
    if (attributes[key]) options[key] = 'choices' in spec ? attributes[key] : Number(attributes[key]);
  }
  const moves = countIn(attributes['move-limit'], MAX_MOVES) ?? MOVES_IF_UNLIMITED;
  const score = countIn(attributes.target, Number.MAX_SAFE_INTEGER);
  const dealt: Entry = {
    title: title.slice(0, MAX_TITLE),
    note: note.slice(0, MAX_NOTE),
    rules: 1,
    difficulty: countIn(attributes.difficulty, rules.maxDifficulty) ?? 1,
    seed: attributes.seed ?? randomSeed(),
    options,
    setup: {},
    moves,
    stars: score ? { score, par: moves } : undefined,
  };
  let entry: Entry = { ...dealt, text: attributes.setup };
  try {
    const placed = { ...dealt, setup: readPosition(attributes.setup ?? '') };
    if (drawable(rules, placed)) entry = placed;
  } catch {
    // The text stays, and its fault is shown beside it.
  }
  if (!drawable(rules, entry)) throw new SetError('set-damaged');
  return { puzzle, title: entry.title, attributes: playSettingsIn(attributes), entries: [entry], current: 0 };
}

function tagInAddress(address: string, title: string = ''): Tag | undefined {
  const query = /embed\.html\?(\S*)/.exec(address)?.[1];
  const { puzzle, ...attributes } = Object.fromEntries(new URLSearchParams(query?.replace('#', '&')));
  return puzzle ? { puzzle, attributes, title } : undefined;
}

/** A parsed document runs no script and fetches nothing. */
function tagInCode(code: string): Tag | undefined {
  const page = new DOMParser().parseFromString(code, 'text/html');
  const frame = page.querySelector('iframe');
  if (frame) return tagInAddress(frame.getAttribute('src') ?? '', frame.title);
  const element = [...page.querySelectorAll('*')].find(({ localName }) => localName.startsWith('puzzle-'));
  if (!element) return undefined;
  const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  return {
    puzzle: element.localName.slice('puzzle-'.length),
    attributes,
    title: attributes['data-title'] ?? page.title,
    note: page.querySelector('main > p')?.textContent ?? '',
  };
}

async function openSet(set: PuzzleSet): Promise<Opened> {
  await loadEditor(set.puzzle);
  return { draft: draftOfSet(set) };
}

async function openTag(tag: Tag | undefined): Promise<Opened> {
  if (!tag || !isPuzzleName(tag.puzzle)) throw new SetError('set-foreign');
  const { challenges, setup = '' } = tag.attributes;
  if ((challenges ?? setup).length > MAX_SET_BYTES) throw new SetError('set-too-large');
  if (challenges) return openSet(readSet({ ...tag, challenges: JSON.parse(challenges) }));
  await loadEditor(tag.puzzle);
  const draft = draftOfOldTag(tag);
  if (draft.entries[0].text !== undefined) throw new SetError('set-damaged');
  return { draft, isOld: true };
}

/** It rejects with a `SetError`. */
export async function open(text: string): Promise<Opened> {
  if (text.length > MAX_FILE) throw new SetError('set-too-large');
  try {
    if (/<(puzzle-|iframe)/i.test(text)) return await openTag(tagInCode(text));
    const token = tokenIn(text);
    return await (token === undefined ? openTag(tagInAddress(text)) : openSet(await readToken(token)));
  } catch (error) {
    throw error instanceof SetError ? error : new SetError('set-damaged', error);
  }
}
