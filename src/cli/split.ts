/**
 * Finds the records in a file. Each stays text, so that a record's limits are checked before it is parsed, and a damaged
 * one does not hide the others.
 */

/** Where a record lies in a file of several: on a line, from 1, or at an index of an array, from 0. */
export interface Place {
  readonly line?: number;
  readonly index?: number;
}

export interface Entry extends Place {
  readonly json: string;
}

const JSON_LINES = /^\s*\{[^\n]*\}[ \t\r]*\n\s*\{/;
const JSON_ARRAY = /^\s*\[\s*\{/;

function* linesOf(text: string): Generator<Entry> {
  for (const [index, json] of text.split('\n').entries()) {
    if (json.trim()) yield { json, line: index + 1 };
  }
}

/** Cuts at the array's own commas. If the array is cut short, or text follows it, its last item is not JSON. */
function* itemsOf(text: string): Generator<Entry> {
  let start = text.indexOf('[') + 1;
  let index = 0;
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length && depth >= 0; at++) {
    const char = text[at];
    if (char === '"') quoted = !quoted;
    else if (quoted) at += char === '\\' ? 1 : 0;
    else if (char === '[' || char === '{') depth++;
    else if (char === ']' || char === '}') depth--;
    else if (char === ',' && !depth) {
      yield { json: text.slice(start, at), index: index++ };
      start = at + 1;
    }
  }
  const rest = text.slice(start).trimEnd();
  const closed = depth < 0 && rest.endsWith(']');
  yield { json: closed ? rest.slice(0, -1) : `[${rest}`, index };
}

export function recordsIn(text: string): Iterable<Entry> {
  if (JSON_ARRAY.test(text)) return itemsOf(text);
  if (JSON_LINES.test(text)) return linesOf(text);
  return [{ json: text }];
}
