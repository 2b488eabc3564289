/** The file that carries progress from one device to another: every entry under a key, and a checksum of them. */
import { readRecord } from '../../core/record.js';
import { replayRecord } from '../../core/replay.js';
import type { Rules } from '../../core/rules.js';
import { causeOf, demand, isObject } from '../../core/shape.js';
import { nameFor } from '../../engine/identity.js';
import { checkEntry, kindOf, type Save } from '../../storage/shapes.js';

const KIND = 'shoal-puzzles-progress';
const VERSION = 1;
/** In characters. It is twice what a browser's storage holds. */
export const MAX_SIZE = 10_000_000;

export type Entries = Record<string, object>;

/** `code` is also the key of the message that tells the player. */
export class ProgressError extends Error {
  readonly code: string;

  constructor(code: 'foreign' | 'damaged' | 'newer' | 'too-large' | 'no-room', message: string) {
    super(message);
    this.code = `progress-${code}`;
  }
}

export const tooLarge = (): Error => new ProgressError('too-large', 'A file of progress is limited to 10 MB.');

/** It is all ASCII, so that no editor's choice of encoding can change it. */
export function writeProgress(entries: Entries): string {
  const json = JSON.stringify({ kind: KIND, version: VERSION, entries, check: nameFor(entries) });
  return json.replace(/[^ -~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    if (text.includes(KIND))
      throw new ProgressError('damaged', 'The file of progress is cut short, or is no longer JSON.');
    return undefined;
  }
}

/** This puzzle's games are replayed. Those of any other are when that puzzle opens them. */
function checkGame(name: string, { record }: Save, rules: Rules): void {
  const result = name.startsWith(`${rules.name}:`) ? replayRecord([rules], record) : readRecord(record);
  if (!result.ok) throw new RangeError(`${name} holds no game: ${result.reason}`);
}

/** Clean copies of a file's entries. It throws a `ProgressError` that names the cause. */
export function readProgressFile(text: unknown, rules: Rules): Entries {
  if (typeof text !== 'string') throw new ProgressError('foreign', 'Progress must be given as text.');
  if (text.length > MAX_SIZE) throw tooLarge();
  const file = parse(text);
  if (!isObject(file) || file.kind !== KIND) throw new ProgressError('foreign', 'The text is not a file of progress.');
  if (Number(file.version) > VERSION) throw new ProgressError('newer', 'The file of progress is from a newer release.');
  try {
    demand(isObject(file.entries) && file.check === nameFor(file.entries), 'its checksum', 'match its entries');
    const entries = Object.entries(file.entries).map(([name, fields]) => [name, checkEntry(name, fields)] as const);
    for (const [name, entry] of entries) if (kindOf(name) === 'game') checkGame(name, entry as Save, rules);
    return Object.fromEntries(entries);
  } catch (error) {
    throw new ProgressError('damaged', `The file of progress is damaged: ${causeOf(error)}`);
  }
}
