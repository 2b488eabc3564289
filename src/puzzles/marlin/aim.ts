/** What the piece or the tool in hand is aimed at, and what would come of it. */
import { type Preview, previewDrop, previewTool } from '../../core/marlin/preview.js';
import { steered } from '../../core/marlin/piece.js';
import type { RefusalCode } from '../../core/marlin/refusals.js';
import type { Cleared, MarlinMove, MarlinState, Piece, ToolMove } from '../../core/marlin/state.js';
import type { Hint } from '../../kit/view.js';

export interface Aim extends Preview {
  /** Left out for a drop. */
  readonly use?: ToolMove;
  readonly cleared: readonly Cleared[];
}

const known = new WeakMap<MarlinState, Map<string, Aim | RefusalCode>>();

/** Every render asks for the same few aims, so they are kept for as long as their state is. */
function aimOf(state: MarlinState, what: Piece | ToolMove): Aim | RefusalCode {
  const aims = known.get(state) ?? new Map<string, Aim | RefusalCode>();
  const key = JSON.stringify(what);
  let aim = aims.get(key);
  if (!aim) {
    const [preview, use] = 'type' in what ? [previewTool(state, what), what] : [previewDrop(state, what)];
    aim =
      typeof preview === 'string'
        ? preview
        : { ...preview, use, cleared: preview.events.filter((event) => event.type === 'cleared') };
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
