/** What the piece or the tool in hand is aimed at, and what would come of it. */
import type { Cell, Hint } from '../../../core/index.js';
import { stockOf } from '../rules/card.js';
import { type Preview, previewDrop, previewTool } from '../rules/preview.js';
import { toBoard } from '../rules/cloth.js';
import { entering, fits, steered } from '../rules/piece.js';
import type { RefusalCode } from '../rules/refusals.js';
import type { Change, Cleared, Color, MarlinMove, MarlinState, Piece, Square, ToolMove } from '../rules/state.js';

export interface Aim extends Preview {
  /** Left out for a drop. */
  readonly use?: ToolMove;
  readonly cleared: readonly Cleared[];
  /** The piece that comes next would have no room, which forces a recycle. */
  readonly overflows: boolean;
}

/** A needle may have a square on it, and a rainbow dye has a color chosen. */
export interface HeldTool {
  readonly slot: number;
  readonly from?: Cell;
  readonly color?: Color;
}

export const isCloth = (change: Change): change is Square => !!change.color;

const known = new WeakMap<MarlinState, Map<string, Aim | RefusalCode>>();

function consequences(
  state: MarlinState,
  { grid, events, books }: Preview,
  byTool: boolean,
): Pick<Aim, 'cleared' | 'overflows'> {
  const board = toBoard(grid);
  // After a tool the falling piece stays, unless the cloth has settled into it and it must enter again.
  const stays = byTool && state.piece;
  const coming = stays ? !fits(board, stays) && stays : state.next;
  const goesOn =
    !!stays || Object.values(stockOf({ ...books, board, piece: null, next: state.next })).some((count) => count >= 4);
  return {
    cleared: events.filter((event) => event.type === 'cleared'),
    overflows: !!coming && goesOn && !fits(board, entering(coming)),
  };
}

/** Every render asks for the same few aims, so they are kept for as long as their state is. */
function aimOf(state: MarlinState, what: Piece | ToolMove): Aim | RefusalCode {
  const aims = known.get(state) ?? new Map<string, Aim | RefusalCode>();
  const key = JSON.stringify(what);
  let aim = aims.get(key);
  if (!aim) {
    const [preview, use] = 'type' in what ? [previewTool(state, what), what] : [previewDrop(state, what)];
    aim = typeof preview === 'string' ? preview : { ...preview, use, ...consequences(state, preview, !!use) };
    known.set(state, aims.set(key, aim));
  }
  return aim;
}

export const aimTool = (state: MarlinState, use: ToolMove): Aim | RefusalCode => aimOf(state, use);

export const aimDrop = (state: MarlinState, piece: Piece): Aim => aimOf(state, piece) as Aim;

/** Where a hint's moves lead, unless they recycle or finish. */
export function aimHint({ from, moves }: Hint<MarlinState, MarlinMove>): Aim | undefined {
  let { piece } = from;
  for (const move of moves) {
    if (move.type === 'tool') return aimOf(from, move) as Aim;
    if (piece && move.type === 'drop') return aimDrop(from, piece);
    if (piece && (move.type === 'slide' || move.type === 'turn')) piece = steered(from.board, piece, move) ?? piece;
  }
}
