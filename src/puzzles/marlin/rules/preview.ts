/** What a drop, a tool or a recycle would do. The rules play these very results, so a preview cannot differ from play. */
import { isClosed } from '../../../core/index.js';
import { codeOf, type Grid, indexOf, restocked, squareAt, squaresOn, toGrid } from './cloth.js';
import { FORCED_COST, voluntaryCost } from './levels.js';
import { landing } from './piece.js';
import type { RefusalCode } from './refusals.js';
import { settle } from './settle.js';
import type { Change, MarlinState, Piece, ToolMove } from './state.js';
import { type Ledger, type Tally, tally } from './tally.js';
import { toolEffect } from './tools.js';

export interface Preview extends Tally {
  /** The squares that the move itself changes. */
  readonly changes: readonly Change[];
  /** The board once it has settled. */
  readonly grid: Grid;
}

/** Makes changes to a copy of the grid, and settles it. With `saving`, the squares removed go back to the supply. */
export function previewChanges(state: Ledger, before: Grid, changes: readonly Change[], saving = false): Preview {
  const grid = before.slice();
  for (const { x, y, color } of changes) grid[indexOf(x, y)] = codeOf(color);
  const saved = saving && changes.map(({ x, y }) => squareAt(before, indexOf(x, y)));
  const ledger = saved ? { ...state, supply: restocked(state.supply, saved) } : state;
  const { books, events, points, earned } = tally(ledger, settle(grid));
  return { changes, grid, books, events, points, earned };
}

/** Its `changes` are the piece where it lands. */
export const previewDrop = (state: MarlinState, piece: Piece): Preview =>
  previewChanges(state, toGrid(state.board), landing(state.board, piece));

export function previewTool(
  state: MarlinState,
  move: ToolMove,
  grid: Grid = toGrid(state.board),
): Preview | RefusalCode {
  const changes = toolEffect(state, grid, move);
  if (typeof changes === 'string') return changes;
  const tool = state.tools[move.slot];
  return previewChanges(state, grid, changes, tool === 'scissors' || tool === 'hamper');
}

export function previewRecycle(state: MarlinState): { by: 'voluntary' | 'forced'; cost: number } | RefusalCode {
  if (!squaresOn(state.board).length) return 'empty-board';
  if (state.recycles !== 0) return { by: 'voluntary', cost: voluntaryCost(state) };
  return state.piece || isClosed(state) ? 'no-recycles' : { by: 'forced', cost: FORCED_COST };
}
