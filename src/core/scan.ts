/**
 * Looks over a record's text before it is parsed. `JSON.parse` can spend hundreds of bytes on each `{"30":0}` or `[]`,
 * so a text within the size limit could still fill the heap. This pass counts them, and keeps nothing but the counts.
 */
import { MAX_DEPTH, MAX_FIELDS, MAX_LISTS, MAX_MOVES, MAX_OBJECTS, MAX_TOTAL_FIELDS } from './limits.js';

/** The first thing that the text has more of than any record can, if there is one. */
export function excessIn(json: string): 'depth' | 'moves' | 'fields' | 'objects' | 'lists' | undefined {
  /** The objects and lists that are open, outermost first, with the commas seen in each. */
  const open: { isList: boolean; commas: number }[] = [];
  let objects = 0;
  let lists = 0;
  let fields = 0;
  let quoted = false;
  for (let i = 0; i < json.length; i++) {
    const char = json[i];
    if (char === '"') quoted = !quoted;
    else if (quoted) i += char === '\\' ? 1 : 0;
    else if (char === ']' || char === '}') open.pop();
    else if (char === ':' && ++fields > MAX_TOTAL_FIELDS) return 'fields';
    else if (char === '[' || char === '{') {
      if (open.push({ isList: char === '[', commas: 0 }) > MAX_DEPTH) return 'depth';
      if (char === '[' && ++lists > MAX_LISTS) return 'lists';
      if (char === '{' && ++objects > MAX_OBJECTS) return 'objects';
    } else if (char === ',' && open.length) {
      const inner = open[open.length - 1];
      inner.commas++;
      if (!inner.isList && inner.commas >= MAX_FIELDS) return 'fields';
      // The only long list that a record holds directly is that of its moves.
      if (inner.isList && open.length === 2 && inner.commas >= MAX_MOVES) return 'moves';
    }
  }
  return undefined;
}
