/**
 * A closed game of Mako as the solver searches it, for hammers on a blade with no junk and no enamel. Only the 24 cells
 * below the line matter then, so each kind of cell is one number, with a bit for each cell.
 */
import { type Cells, goalLeft, type Guide, isClosed, type Model, sum } from '../../../core/index.js';
import { cellsOf, KINDS } from '../rules/blade.js';
import { COLUMNS, POINTS, SCORED_ROWS } from '../rules/levels.js';
import { perfectBonus } from '../rules/preview.js';
import type { MakoMove, MakoState, Tool } from '../rules/state.js';
import { cellsOfTool, placementsOfTool } from '../rules/tools.js';

const CELLS = COLUMNS * SCORED_ROWS;

export interface Strike {
  readonly cells: Cells;
  readonly bits: number;
}

interface Position {
  /** With the shift that would end the game here. */
  readonly score: number;
  readonly scaled: number;
  readonly hot: number;
  readonly red: number;
  /** How many blows on single cells would leave all of them cool. */
  readonly blows: number;
  /** A bit for each slot of the start that has been used. */
  readonly used: number;
  readonly left: number;
  readonly slot: number;
  readonly strike?: Strike;
}

export const bitsOf = (cells: Cells): number =>
  cells.reduce((bits, [x, y]) => (y < SCORED_ROWS ? bits | (1 << (y * COLUMNS + x)) : bits), 0);

export function countOf(bits: number): number {
  let count = 0;
  for (let rest = bits; rest; rest &= rest - 1) count++;
  return count;
}

/** A tool's strikes that differ below the line. One that lies wholly above it only costs a point. */
export function strikesOf(tool: Tool): Strike[] {
  const strikes = new Map<number, Strike>();
  for (const cells of placementsOfTool(tool).places) {
    const bits = bitsOf(cells);
    if (bits && !strikes.has(bits)) strikes.set(bits, { cells, bits });
  }
  return [...strikes.values()];
}

export const makoGuide: Guide<MakoState, MakoMove> = (state) => {
  const { blade, slots } = state;
  if (!isClosed(state) || /[JEW]/.test(blade.join('')) || slots.some(({ kind }) => kind !== 'hammer')) return undefined;
  const strikes = slots.map(strikesOf);
  const sizes = slots.map((tool) => cellsOfTool(tool).length);
  const allowed = Math.min(slots.length, goalLeft(state).moves ?? Infinity);
  /** By `used`: the cells that the other hammers could cover. */
  const reach = Array.from({ length: 2 ** slots.length }, (_, used) => sum(sizes.filter((_, i) => !(used & (1 << i)))));
  const allCool = (left: number): number => state.score + POINTS.strike * (allowed - left) + CELLS * KINDS.C.points;
  const perfect = (left: number): number => allCool(left) + perfectBonus(state.chain);
  const loss = (letter: 'S' | 'H' | 'R'): number => KINDS.C.points - KINDS[letter].points;
  const losses = { scaled: loss('S'), hot: loss('H'), red: loss('R') };

  function positionOf(scaled: number, hot: number, red: number, used: number, slot: number, strike?: Strike): Position {
    const left = allowed - countOf(used);
    const scaledCells = countOf(scaled);
    const hotCells = countOf(hot);
    const redCells = countOf(red);
    const lost = scaledCells * losses.scaled + hotCells * losses.hot + redCells * losses.red;
    const score = lost ? allCool(left) - lost : perfect(left);
    return { score, scaled, hot, red, blows: scaledCells + 2 * hotCells + 3 * redCells, used, left, slot, strike };
  }

  function next({ scaled, hot, red, used, left }: Position): Position[] {
    const found: Position[] = [];
    for (let slot = 0; left && slot < slots.length; slot++) {
      if (used & (1 << slot)) continue;
      for (const strike of strikes[slot]) {
        const { bits } = strike;
        // Hot turns scaled, scaled turns cool, and any other cell turns hot.
        const nowScaled = (scaled & ~bits) | (hot & bits);
        const nowHot = (hot & ~bits) | (bits & ~scaled & ~hot);
        found.push(positionOf(nowScaled, nowHot, red & ~bits, used | (1 << slot), slot, strike));
      }
    }
    return found;
  }

  function bound({ score, hot, red, blows, used, left }: Position): number {
    if (!left || !blows) return score;
    // A hot cell needs two more hammers, and a red hot one three.
    if (blows <= reach[used] && (!hot || left > 1) && (!red || left > 2)) return perfect(left - 1);
    return Math.min(allCool(left - 1) - losses.scaled, score + POINTS.strike + losses.scaled * reach[used]);
  }

  function movesOf(line: readonly Position[]): MakoMove[] {
    const moves = line.flatMap(({ slot, strike, used }): MakoMove[] => {
      const goneBefore = countOf(used & ((1 << slot) - 1));
      return strike ? [{ type: 'strike', slot: slot - goneBefore, cells: strike.cells }] : [];
    });
    return line.length < allowed ? [...moves, { type: 'shift' }] : moves;
  }

  const bitsFor = (letter: string): number => bitsOf(cellsOf(blade, letter));
  const model: Model<Position, MakoMove> = {
    start: positionOf(bitsFor('S'), bitsFor('H'), bitsFor('R'), 0, 0),
    next,
    movesOf,
    label: ({ strike }) => String(strike?.bits),
    // A red hot cell has both bits. With four for the slots, the 52 bits fit a number.
    key: ({ scaled, hot, red, used }) => ((scaled | red) * 2 ** CELLS + (hot | red)) * 2 ** slots.length + used,
    bound,
    promise: ({ blows }) => -blows,
    aim: perfect(0),
  };
  return model;
};
