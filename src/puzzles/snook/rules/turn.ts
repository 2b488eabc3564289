/** The moves that end a turn or the game: Go, restock and close. */
import { isClosed, type Random, type Turn } from '../../../core/index.js';
import { closingBill } from './closing.js';
import { fillLines, fillShelf, moveOne, newBolt } from './deal.js';
import { freeSquare, layOut } from './layout.js';
import { BENCH_COLUMNS, COUNTER_COLUMNS, figure, FRESHNESS, MAX_TURNS } from './levels.js';
import { type Preview, previewGo, previewRestock } from './preview.js';
import type { Shop, SnookEvent, SnookState } from './state.js';

type SnookTurn = Turn<SnookState, SnookEvent>;

export function close({ state, emit, emitClosingCost }: SnookTurn, step = 0): void {
  for (const { reason, cost } of closingBill(state).lines)
    emitClosingCost({ type: 'score', points: -cost, reason, at: null, step });
  state.over = true;
  emit({ type: 'closed', step });
}

/** Makes a preview come true, and deals the next turn unless the game is closed. */
function carryOut(turn: SnookTurn, { after, events, step, newBlocks, cookieEarned }: Preview): void {
  const { state, random, emit } = turn;
  Object.assign(state, after);
  events.forEach(emit);
  emit({ type: 'next-turn', step });

  const { cookie, clutter } = state;
  if (cookie) state.cookie = { ...cookie, freshness: Math.max(1, cookie.freshness - 1) };
  if (isClosed(state)) return;
  Object.assign(state, fillLines(random, after));
  if (!cookie && cookieEarned) {
    const { x, y } = freeSquare(random, { blocks: [], scissors: [], wildcard: null, cookie });
    state.cookie = { x, y, freshness: FRESHNESS };
    emit({ type: 'cookie-appears', at: [x, y], step });
  }
  state.clutter = [
    Math.min(clutter[0] + 1, figure(state, 'mostWalls')),
    Math.min(clutter[1] + newBlocks, figure(state, 'mostBlocks')),
  ];
  Object.assign(state, layOut(random, state, state.clutter));
}

function countTurn(turn: SnookTurn, step: number): void {
  if (++turn.state.turns === MAX_TURNS) close(turn, step);
}

/** The shop with its shelf filled, and with a bench and a counter moved. */
const rearranged = (random: Random, shop: Shop): Shop => ({
  ...shop,
  ...fillShelf(random, shop),
  benches: moveOne(random, shop.benches, BENCH_COLUMNS),
  counters: moveOne(random, shop.counters, COUNTER_COLUMNS),
});

export function go(turn: SnookTurn): void {
  const { state, random } = turn;
  const preview = previewGo(state);
  const { after, step } = preview;
  const next = isClosed(state) ? after : rearranged(random, after);
  carryOut(turn, { ...preview, after: next });
  if (after.storeroom && !next.storeroom) turn.emit({ type: 'closing-soon', step });
  countTurn(turn, step);
}

export function restock(turn: SnookTurn): void {
  const { state, random } = turn;
  state.shelf = state.shelf.map((bolt) => bolt && newBolt(random));
  carryOut(turn, previewRestock(state));
  countTurn(turn, 0);
}
