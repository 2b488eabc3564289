/** Keeps the draft in this browser, and the drafts that it has replaced. */
import type { Marks } from '../../src/core/challenge.js';
import { MAX_MOVES, MAX_SEED } from '../../src/core/limits.js';
import type { Move } from '../../src/core/rules.js';
import { demand, int, isObject, list, object, optional, type Shape, text, tuple } from '../../src/core/shape.js';
import { recall, remember } from '../page.js';
import { isPuzzleName, MAX_NOTE, MAX_PUZZLES, MAX_TITLE, playSettingsIn, SetError } from '../sets/link.js';
import { type Draft, editorOf, type Entry, type Stars } from './draft.js';
import { loadEditor } from './editors.js';
import { draftOfOldTag, MAX_FILE } from './opening.js';
import { drawable } from './position.js';

export const DRAFT_KEY = 'shoal-maker:draft';
const EARLIER_KEY = 'shoal-maker:earlier';
const UNREADABLE_KEY = 'shoal-maker:unreadable';
/** The first release kept its draft under this key, for as long as the tab was open. */
const OLD_KEY = 'shoal-maker';
const MOST_EARLIER = 20;

const upTo = (length: number): Shape<string> =>
  text(new RegExp(`^.{0,${length}}$`, 's'), `at most ${length} characters`);
const count = int(1, Number.MAX_SAFE_INTEGER);

/** The rules are the judge of what is in these. */
function anyObject<T>(value: unknown, path: string): T {
  demand(isObject(value), path, 'be an object');
  return value as T;
}

const starsShape = object({ score: count, marks: optional(tuple<Marks>(count, count, count)), par: optional(count) });

const entryShape = object<Entry>({
  title: upTo(MAX_TITLE),
  note: upTo(MAX_NOTE),
  rules: count,
  difficulty: count,
  seed: upTo(MAX_SEED),
  options: anyObject,
  setup: anyObject,
  text: optional(upTo(MAX_FILE)),
  moves: int(1, MAX_MOVES),
  stars: optional(starsShape as Shape<Stars>),
  line: optional(list(anyObject<Move>, 0, MAX_MOVES)),
});

const draftShape = object<Draft>({
  puzzle: upTo(40),
  title: upTo(MAX_TITLE),
  attributes: (value, path) => playSettingsIn(anyObject(value, path)),
  entries: list(entryShape, 1, MAX_PUZZLES),
  current: int(0, MAX_PUZZLES),
});

/** A draft whose every entry can be drawn. It rejects with a `SetError`. */
export async function readDraft(json: string): Promise<Draft> {
  if (json.length > MAX_FILE) throw new SetError('set-too-large');
  try {
    const draft = draftShape(JSON.parse(json), 'draft');
    await loadEditor(draft.puzzle);
    const { rules } = editorOf(draft.puzzle);
    demand(draft.entries[draft.current] && draft.entries.every((entry) => drawable(rules, entry)), 'draft', 'be whole');
    return draft;
  } catch (error) {
    throw error instanceof SetError ? error : new SetError('set-damaged', error);
  }
}

export const keepDraft = (draft: Draft): boolean => remember(DRAFT_KEY, JSON.stringify(draft));

/** What storage holds. A draft that cannot be read is put aside under another key, where it is not written over. */
export interface Kept {
  readonly draft?: Draft;
  readonly isDamaged?: boolean;
}

function putAside(json: string): Kept {
  remember(UNREADABLE_KEY, json);
  return { isDamaged: true };
}

export async function keptDraft(): Promise<Kept> {
  const json = recall(DRAFT_KEY);
  if (json === null) return {};
  return readDraft(json).then(
    (draft) => ({ draft }),
    () => putAside(json),
  );
}

/** The first release's draft is taken over once. */
export function takeOldDraft(): Kept {
  let json: string | null = null;
  try {
    json = sessionStorage.getItem(OLD_KEY);
    if (json === null) return {};
    sessionStorage.removeItem(OLD_KEY);
    const { name, attributes, position, title, note } = JSON.parse(json);
    return { draft: draftOfOldTag({ puzzle: name, attributes: { ...attributes, setup: position }, title, note }) };
  } catch {
    return json === null ? {} : putAside(json);
  }
}

/** The newest first. Only their outlines have been checked, so open one through `readDraft`. */
export function earlierDrafts(): Draft[] {
  try {
    return list(
      draftShape,
      0,
      MOST_EARLIER,
    )(JSON.parse(recall(EARLIER_KEY) ?? '[]'), 'drafts').filter(({ puzzle }) => isPuzzleName(puzzle));
  } catch {
    return [];
  }
}

/** Puts a draft among the earlier ones, and takes the one that replaces it out of them. */
export function shelve(leaving: Draft | undefined, arriving: Draft): void {
  const moving = [leaving, arriving].map((draft) => draft && JSON.stringify(draftShape(draft, 'draft')));
  const others = earlierDrafts().filter((draft) => !moving.includes(JSON.stringify(draft)));
  remember(EARLIER_KEY, JSON.stringify([...(leaving ? [leaving] : []), ...others].slice(0, MOST_EARLIER)));
}
