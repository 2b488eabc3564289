/** Marlin: steer falling cloth into rectangles of one color, to fill an order. */
import {
  cellShape,
  dealingOption,
  defineRules,
  int,
  isClosed,
  oneOf,
  optional,
  range,
  replaced,
  type Rules,
  type Turn,
  waitShapes,
} from '../../../core/index.js';
import { scorecard, stockOf } from './card.js';
import { emptyBoard, restocked, squaresOn, toBoard, toGrid } from './cloth.js';
import { dealPiece, dealTool } from './deal.js';
import { FORCED_COST, HEIGHT, levelOf, LEVELS, TOOL_SLOTS, WIDTH } from './levels.js';
import { clearance, entering, fits, landing, moved, steered, STEERS } from './piece.js';
import { type Preview, previewDrop, previewRecycle, previewTool } from './preview.js';
import { standing } from './rate.js';
import { type RefusalCode, REFUSALS } from './refusals.js';
import { deal, setupShapes } from './setup.js';
import { COLORS, type MarlinEvent, type MarlinFields, type MarlinMove, type MarlinState, SCORINGS } from './state.js';
import type { Piece, Supply, ToolMove } from './state.js';
import { toolMoves } from './tools.js';

type Play = Turn<MarlinState, MarlinEvent>;
type Outcome = RefusalCode | undefined;

function finish({ state, emitClosingCost }: Play): undefined {
  emitClosingCost({ type: 'score', points: -scorecard(state).leftoverCost, reason: 'leftovers' });
  state.over = true;
}

function emptyOut({ state, emit }: Play, by: 'voluntary' | 'forced', cost: number): void {
  const squares = squaresOn(state.board);
  state.supply = restocked(state.supply, squares);
  state.board = emptyBoard();
  state.extra -= cost;
  emit({ type: 'recycled', by, squares });
  emit({ type: 'score', points: -cost, reason: by === 'forced' ? 'forced-recycle' : 'recycle' });
}

function enter(turn: Play, piece: Piece, again: boolean): void {
  const { state } = turn;
  state.piece = entering(piece);
  state.due = levelOf(state).interval;
  if (!fits(state.board, state.piece)) emptyOut(turn, 'forced', FORCED_COST);
  turn.emit({ type: 'entered', squares: state.piece, again });
}

function draw({ state, random }: Play): Piece | null {
  if (state.queue) {
    const [first = null, ...rest] = state.queue;
    state.queue = rest;
    return first;
  }
  const piece = dealPiece(state, state.supply, random);
  if (piece) state.supply = restocked(state.supply, piece, -1);
  return piece;
}

/** Too little cloth is left for even a 2x2 or, in a closed game, there is no piece and no tool. */
function isSpent(state: MarlinState): boolean {
  if (isClosed(state)) return !state.next && !state.tools.some(Boolean);
  const isScant = (supply: Supply): boolean => Object.values(supply).every((count) => count < 4);
  // The supply alone usually settles it.
  return isScant(state.supply) && isScant(stockOf(state));
}

/** Brings in a piece and a next one where they are missing, unless the game is at its end. */
function refill(turn: Play): undefined {
  const { state } = turn;
  if (!state.piece) {
    if (isSpent(state)) return finish(turn);
    const coming = state.next ?? draw(turn);
    state.next = null;
    if (coming) enter(turn, coming, false);
  }
  state.next ??= draw(turn);
}

function commit(turn: Play, { grid, books, events, earned }: Preview): undefined {
  const { state, random, emit } = turn;
  Object.assign(state, books, { board: toBoard(grid) });
  events.forEach(emit);
  for (let left = isClosed(state) ? 0 : earned; left > 0 && state.tools.includes(null); left--) {
    const tool = dealTool(state, random);
    const slot = state.tools.indexOf(null);
    state.tools = replaced(state.tools, slot, tool);
    emit({ type: 'earned', tool, slot });
  }
  if (state.piece && !fits(state.board, state.piece)) enter(turn, state.piece, true);
  refill(turn);
}

function drop(turn: Play, piece: Piece): undefined {
  const { state } = turn;
  turn.emit({ type: 'rested', squares: landing(state.board, piece), rows: clearance(state.board, piece) });
  state.piece = null;
  state.due = levelOf(state).interval;
  commit(turn, previewDrop(state, piece));
}

/**
 * Takes one step a piece, however long the wait. A game left alone cannot recycle for ever: while any color has four
 * squares, a 2x2 piece can be dealt, and those clear by themselves until the cloth is gone or all of it fits the board.
 */
function wait(turn: Play, ms: number): undefined {
  const { state } = turn;
  if (state.mode === 'tool' || isClosed(state)) return;
  // Only a setup can leave a next piece with none falling.
  if (!state.piece && state.next) refill(turn);
  const { interval } = levelOf(state);
  for (let left = ms; state.piece;) {
    const ticks = left < state.due ? 0 : 1 + Math.floor((left - state.due) / interval);
    const rows = Math.min(ticks, clearance(state.board, state.piece));
    if (rows) {
      state.piece = moved(state.piece, 0, -rows);
      turn.emit({ type: 'descended', rows });
    }
    if (ticks === rows) {
      state.due += rows * interval - left;
      return;
    }
    left -= state.due + rows * interval;
    drop(turn, state.piece);
  }
}

/** The milliseconds until the falling piece comes to rest by itself. */
function untilClockActs(state: MarlinState): number {
  const { board, piece, next, mode, due } = state;
  if (mode === 'tool' || isClosed(state) || !(piece ?? next)) return Infinity;
  return piece ? due + clearance(board, piece) * levelOf(state).interval : 0;
}

function useTool(turn: Play, move: ToolMove): Outcome {
  const { state, emit } = turn;
  const { slot } = move;
  const tool = state.tools[slot];
  if (state.mode === 'drop') return 'drop-mode';
  if (!tool) return 'no-tool';
  const preview = previewTool(state, move);
  if (typeof preview === 'string') return preview;
  state.tools = replaced(state.tools, slot, null);
  emit({ type: 'used', tool, slot, changes: tool === 'hamper' ? [] : preview.changes });
  if (tool === 'hamper') emit({ type: 'recycled', by: tool, squares: squaresOn(state.board) });
  commit(turn, preview);
}

function recycle(turn: Play): Outcome {
  const { state } = turn;
  const preview = previewRecycle(state);
  if (typeof preview === 'string') return preview;
  if (state.recycles) state.recycles--;
  emptyOut(turn, preview.by, preview.cost);
  refill(turn);
}

function apply(turn: Play, move: MarlinMove): Outcome {
  const { state } = turn;
  if (move.type === 'wait') return wait(turn, move.ms);
  if (move.type === 'tool') return useTool(turn, move);
  if (move.type === 'recycle') return recycle(turn);
  if (move.type === 'finish') return state.piece ? 'piece-left' : finish(turn);
  if (move.type === 'mode') {
    if (move.mode === state.mode) return 'same-mode';
    state.mode = move.mode;
    return;
  }
  if (state.mode === 'tool') return 'tool-mode';
  if (!state.piece) return 'no-piece';
  if (move.type === 'drop') return drop(turn, state.piece);
  const piece = steered(state.board, state.piece, move);
  if (!piece) return 'blocked';
  state.piece = piece;
}

function moves(state: MarlinState): MarlinMove[] {
  const { board, piece, mode } = state;
  const legal: MarlinMove[] =
    mode === 'tool' ? range(TOOL_SLOTS).flatMap((slot) => toolMoves(state, toGrid(board), slot)) : [];
  if (piece && mode === 'drop') {
    legal.push(...STEERS.filter((move) => steered(board, piece, move)).map((move) => ({ ...move })), { type: 'drop' });
  }
  legal.push({ type: 'mode', mode: mode === 'drop' ? 'tool' : 'drop' });
  if (typeof previewRecycle(state) !== 'string') legal.push({ type: 'recycle' });
  if (!piece) legal.push({ type: 'finish' });
  return legal;
}

function define(): Rules<MarlinState, MarlinMove, MarlinEvent> {
  const by = oneOf([-1, 1]);
  const cell = optional(cellShape(WIDTH, HEIGHT));
  return defineRules<MarlinState, MarlinMove, MarlinEvent, MarlinFields, RefusalCode>({
    name: 'marlin',
    maxDifficulty: LEVELS.length,
    options: { scoring: { default: 'card', choices: SCORINGS }, dealing: dealingOption },
    setupShapes: setupShapes(),
    moveShapes: {
      slide: { by },
      turn: { by },
      drop: {},
      wait: waitShapes,
      tool: { slot: int(0, TOOL_SLOTS - 1), at: cell, to: cell, color: optional(oneOf(COLORS)) },
      mode: { mode: oneOf(['drop', 'tool']) },
      recycle: {},
      finish: {},
    },
    refusals: REFUSALS,
    deal,
    apply,
    moves,
    counts: (_move, events) => events.some(({ type }) => type === 'rested' || type === 'used'),
    untilClockActs,
    standing,
    length: (state) => ({ moves: levelOf(state).squares[1] / 2, seconds: (5 * levelOf(state).squares[1]) / 2 }),
  });
}

export const marlin = /* @__PURE__ */ define();
