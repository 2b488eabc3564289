/** What a move would do to the loom. The rules, the previews and the bot all ask here; nothing here is random. */
import { range } from '../../../core/index.js';
import { LOOM_ROWS, WASTE_COST } from './levels.js';
import type { RefusalCode } from './refusals.js';
import type { Bead, Color, MackerelState, Match, PartialRow, Spool } from './state.js';

export type Loom = Pick<MackerelState, 'difficulty' | 'width' | 'rows' | 'partial' | 'chain'>;

export interface Weaving {
  /** How many rows the spool finishes. */
  readonly finished: number;
  readonly partial: PartialRow | null;
  readonly chain: number;
  /** Inches of an unfinished row in another color. */
  readonly unpicked: number;
  /** Inches left over after the loom's last row. */
  readonly overrun: number;
  /** The points for a perfect row, or 0. */
  readonly perfect: number;
  /** The points, less the cost of the waste. */
  readonly points: number;
}

export function weaving({ difficulty, width, rows, partial, chain }: Loom, { color, length }: Spool): Weaving {
  const unpicked = partial && partial.color !== color ? partial.inches : 0;
  // The knot takes an inch.
  let inches = (partial?.color === color ? partial.inches : 0) + length - 1;
  let finished = 0;
  let overrun = 0;
  let exact = false;
  while (inches >= width) {
    inches -= width;
    finished++;
    exact = !inches;
    if (rows.length + finished === LOOM_ROWS) overrun = inches;
    // The wrap takes an inch, which also drops a last lone one.
    inches = overrun ? 0 : Math.max(0, inches - 1);
  }
  const next = exact ? (unpicked ? 0 : chain) + 1 : 0;
  const perfect = exact ? width * (next + difficulty) : 0;
  const points = perfect - WASTE_COST * (unpicked + overrun);
  return { finished, partial: inches ? { color, inches } : null, chain: next, unpicked, overrun, perfect, points };
}

/** How the pattern fits with its lowest row on `row`. */
export function matchAt(rows: readonly Color[], pattern: readonly Color[], row: number): Match | undefined {
  const laid = rows.slice(row, row + pattern.length);
  if (laid.length < pattern.length) return undefined;
  if (laid.every((color, i) => color === pattern[i])) return 'tapestry';
  return laid.every((color, i) => laid.indexOf(color) === pattern.indexOf(pattern[i])) ? 'zebra' : undefined;
}

/** The rows at which the pattern can be taken. */
export const matchingRows = ({ rows, pattern }: Pick<MackerelState, 'rows' | 'pattern'>): number[] =>
  range(rows.length).filter((row) => matchAt(rows, pattern, row));

export const patternPoints = ({ width, difficulty }: Loom, rows: number, match: Match): number =>
  width * (rows + difficulty * difficulty) * (match === 'tapestry' ? 2 : 1);

/** The inches on the loom, which a change of width would waste. */
export const inchesOn = ({ width, rows, partial }: Loom): number => width * rows.length + (partial?.inches ?? 0);

/** Why a bead cannot join two spools, if it cannot. */
export function spliceFault(bead: Bead, first: Spool, second: Spool): RefusalCode | undefined {
  if (bead === 'wild') return undefined;
  if (bead === 'any') return first.color === second.color ? undefined : 'bead-match';
  return first.color === bead && second.color === bead ? undefined : 'bead-color';
}

/** The spool that a bead makes of two in the tray. */
export const joined = ({ tray }: Pick<MackerelState, 'tray'>, first: number, second: number): Spool => ({
  color: tray[second].color,
  length: tray[first].length + tray[second].length,
});
