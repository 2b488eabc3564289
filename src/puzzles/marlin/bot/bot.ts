/**
 * Marlin's bot. It uses a tool or recycles when that clearly betters the board. Otherwise it tries the piece in every
 * place, and the next piece on the best few of those. Its choices never depend on where the piece is now, only whether
 * it can still get there, so it keeps to its plan.
 */
import { best, type Bot, range, sum } from '../../../core/index.js';
import { stockOf } from '../rules/card.js';
import { type Grid, firstColor, groupsOf, INDEXES, RAINBOW, restocked, toGrid } from '../rules/cloth.js';
import { HEIGHT, LEFTOVER_COST, TOOL_SLOTS, WIDTH } from '../rules/levels.js';
import { type Preview, previewChanges, previewRecycle, previewTool } from '../rules/preview.js';
import { COLORS, type MarlinMove, type MarlinState, type Mode, type Piece } from '../rules/state.js';
import type { ToolMove } from '../rules/state.js';
import type { Ledger } from '../rules/tally.js';
import { toolMoves } from '../rules/tools.js';
import { judge, type Outlook, outlookOf, WEIGHTS } from './judge.js';
import { placements, routeTo, turnsOf } from './placements.js';

/** How many places for the piece are tried with the next piece too. */
const BEAM = 2;

/** A board that the bot has thought of. */
interface Position {
  readonly grid: Grid;
  readonly ledger: Ledger;
  readonly outlook: Outlook;
  /** The points made on the way here. */
  readonly points: number;
  readonly value: number;
}

/** `held` is the pieces that are still to fall. Unless a rectangle clears, the stock is counted again only with `recount`. */
function positionAfter(from: Position, preview: Preview, held: Piece, recount: boolean): Position {
  const { grid, books } = preview;
  let { ledger, outlook } = from;
  if (recount || books.made !== ledger.made) {
    const loose = restocked(books.supply, held);
    const counts = COLORS.map((color) => loose[color] ?? 0);
    for (const code of grid) if (code && code !== RAINBOW) counts[firstColor(code)]++;
    const same = books.made === ledger.made && counts.every((count, i) => count === outlook.stock[i]);
    const { quota, options, difficulty } = ledger;
    ledger = { quota, options, difficulty, ...books };
    if (!same) outlook = outlookOf(ledger, counts);
  }
  const points = from.points + preview.points;
  return { grid, ledger, outlook, points, value: points + judge(grid, outlook) };
}

const dropped = (from: Position, place: Piece, held: Piece): Position =>
  positionAfter(from, previewChanges(from.ledger, from.grid, place), held, false);

/** The places for the piece, best first. */
function rankPlaces(now: Position, piece: Piece, next: Piece | null): Piece[] {
  const options = placements(now.grid, turnsOf(piece))
    .map((place) => ({ place, after: dropped(now, place, next ?? []) }))
    .sort((a, b) => b.after.value - a.after.value);
  const nextTurns = next ? turnsOf(next) : [];
  const deeper = options.slice(0, next ? BEAM : 0).map(({ place, after }) => {
    const values = placements(after.grid, nextTurns).map((second) => dropped(after, second, []).value);
    return { place, value: Math.max(after.value - 100, ...values) + after.value / 8 };
  });
  return [...deeper.sort((a, b) => b.value - a.value), ...options.slice(deeper.length)].map(({ place }) => place);
}

/** A dye or scissors need one square of each group. No square is put in the air, or in the rows that pieces enter. */
function usesOf(state: MarlinState, grid: Grid, slot: number): ToolMove[] {
  const groups = groupsOf(grid);
  const cloth = state.tools[slot] === 'needle' ? groups.flat() : groups.map(([first]) => first);
  const empty = INDEXES.slice(0, WIDTH * (HEIGHT - 4)).filter((i) => !grid[i] && (i < WIDTH || grid[i - WIDTH]));
  return toolMoves(state, grid, slot, cloth, empty);
}

function chooseTool(state: MarlinState, now: Position): ToolMove | undefined {
  const held = [...(state.piece ?? []), ...(state.next ?? [])];
  // A full toolbox earns nothing more, and with no piece left there is nothing to save a tool for.
  const inPlay = state.tools.includes(null) ? WEIGHTS.tool : WEIGHTS.tool / 3;
  const price = state.piece ? inPlay : 0.5;
  const uses = range(TOOL_SLOTS)
    .filter((slot) => state.tools.indexOf(state.tools[slot]) === slot)
    .flatMap((slot) => usesOf(state, now.grid, slot))
    .map((move) => {
      const preview = previewTool(state, move, now.grid);
      if (typeof preview === 'string') return { move, gain: 0 };
      if (!move.at) return { move, gain: state.piece ? recycleGain(now) : 1 };
      return { move, gain: positionAfter(now, preview, held, !move.to).value - now.value - price };
    });
  const top = best(uses, ({ gain }) => gain);
  return top && top.gain > 0 ? top.move : undefined;
}

const recycleGain = (now: Position): number => now.outlook.value - now.value - WEIGHTS.recycle;

function shouldRecycle(state: MarlinState, now: Position): boolean {
  const recycle = previewRecycle(state);
  if (typeof recycle === 'string') return false;
  if (state.piece) return recycleGain(now) > recycle.cost * 2;
  // Of each color, about three squares are never used.
  const usable = sum(now.outlook.stock.map((count) => (count < 4 ? 0 : count - 2)));
  return usable * (LEFTOVER_COST[state.options.scoring] + 0.5) * 0.6 > recycle.cost;
}

export const marlinBot: Bot<MarlinState, MarlinMove> = (state) => {
  if (state.over) return [];
  const { board, piece, next } = state;
  const inMode = (mode: Mode, ...moves: MarlinMove[]): MarlinMove[] =>
    mode === state.mode ? moves : [{ type: 'mode', mode }, ...moves];
  const grid = toGrid(board);
  const stock = stockOf(state);
  const outlook = outlookOf(
    state,
    COLORS.map((color) => stock[color] ?? 0),
  );
  const now = { grid, ledger: state, outlook, points: 0, value: judge(grid, outlook) };

  const use = chooseTool(state, now);
  if (use) return inMode('tool', use);
  if (shouldRecycle(state, now)) return [{ type: 'recycle' }];
  if (!piece) return [{ type: 'finish' }];
  for (const place of rankPlaces(now, piece, next)) {
    const route = routeTo(board, piece, place);
    if (route) return inMode('drop', ...route, { type: 'drop' });
  }
  return inMode('drop', { type: 'drop' });
};
