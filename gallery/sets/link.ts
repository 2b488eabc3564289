/**
 * A set of puzzles as the token of a short link. It uses no DOM. `docs/maker.md` describes the format for other programs,
 * so a token of a released version must go on opening.
 */
import { isObject } from '../../src/core/shape.js';

/** What a link carries. Only its outline has been checked: the puzzle's rules are the judge of each challenge. */
export interface PuzzleSet {
  readonly puzzle: string;
  readonly title: string;
  /** Some of `PLAY_SETTINGS`, as attributes. An empty value is a switch that is on. */
  readonly attributes: Readonly<Record<string, string>>;
  /** The value of the element's `challenges`. */
  readonly challenges: readonly Readonly<Record<string, unknown>>[];
}

/** The only attributes that a set may bring with it. */
export const PLAY_SETTINGS = ['lang', 'theme', 'palette', 'practice', 'sound', 'untimed', 'tutorial', 'guidance'];

export const MAX_TOKEN = 32_000;
export const MAX_SET_BYTES = 256 * 1024;
export const MAX_PUZZLES = 100;
export const MAX_TITLE = 80;
export const MAX_NOTE = 300;

const VERSION = '1';
/** Chat programs drop a `-` or a `_` from the end of a link, so a token ends in a letter. */
const LAST = 'z';

/** Why a set cannot be opened. Each is also the key of a message. */
export type SetFault = 'set-damaged' | 'set-too-large' | 'set-newer' | 'set-foreign' | 'set-unknown-puzzle';

export class SetError extends Error {
  readonly fault: SetFault;

  constructor(fault: SetFault, cause?: unknown) {
    super(fault, { cause });
    this.fault = fault;
  }
}

export const isPuzzleName = (name: unknown): name is string =>
  typeof name === 'string' && /^[a-z][a-z\d-]{0,39}$/.test(name);

export function playSettingsIn(attributes: Readonly<Record<string, unknown>>): Record<string, string> {
  const settings: Record<string, string> = {};
  for (const key of PLAY_SETTINGS) {
    const value = attributes[key];
    if (typeof value === 'string' && /^[\w-]{0,20}$/.test(value)) settings[key] = value;
  }
  return settings;
}

/** A clean copy of a set. Any attribute that is not one of `PLAY_SETTINGS` is left out. */
export function readSet(given: unknown): PuzzleSet {
  if (!isObject(given)) throw new SetError('set-damaged');
  const { puzzle, title = '', attributes = {}, challenges } = given;
  const hasTitle = typeof title === 'string' && title.length <= MAX_TITLE;
  const hasList = Array.isArray(challenges) && challenges.length > 0 && challenges.every(isObject);
  if (!isPuzzleName(puzzle) || !hasTitle || !hasList || !isObject(attributes)) throw new SetError('set-damaged');
  if (challenges.length > MAX_PUZZLES) throw new SetError('set-too-large');
  return { puzzle, title, attributes: playSettingsIn(attributes), challenges };
}

export async function writeToken(set: PuzzleSet): Promise<string> {
  const json = new Blob([JSON.stringify(set)]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  const token = VERSION + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + LAST;
  if (json.size > MAX_SET_BYTES || token.length > MAX_TOKEN) throw new SetError('set-too-large');
  return token;
}

/** It stops at the limit, since a few bytes can inflate to very many. The stream checks its own checksum. */
async function inflate(payload: string): Promise<string> {
  const bytes = Uint8Array.from(atob(payload.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MAX_SET_BYTES) {
      await reader.cancel();
      throw new SetError('set-too-large');
    }
    text += decoder.decode(read.value, { stream: true });
  }
  return text;
}

/** It rejects with a `SetError`. */
export async function readToken(token: string): Promise<PuzzleSet> {
  if (token.length > MAX_TOKEN) throw new SetError('set-too-large');
  if (/^[2-9]/.test(token)) throw new SetError('set-newer');
  if (!token.startsWith(VERSION) || !token.endsWith(LAST)) throw new SetError('set-damaged');
  try {
    return readSet(JSON.parse(await inflate(token.slice(1, -1))));
  } catch (error) {
    throw error instanceof SetError ? error : new SetError('set-damaged', error);
  }
}

/** The token in a link, without any punctuation that has stuck to its end. */
export const tokenIn = (link: string): string | undefined => /#set=([\w-]*)/.exec(link)?.[1].replace(/[_-]+$/, '');

/** The attributes of the element that plays a set. */
export function attributesOf({ attributes, challenges }: PuzzleSet): Record<string, string> {
  const path: Record<string, string> = challenges.length > 1 ? { picker: '', persist: '' } : {};
  return { challenge: '1', ...path, ...attributes, challenges: JSON.stringify(challenges) };
}
