/** The buttons under the board, and the three moves that end a turn. */
import {
  type Action,
  CHECK,
  CLOSE,
  DOWN,
  LEFT,
  play,
  type Reply,
  RIGHT,
  type SharedKey,
  TURN,
  UNDO,
  UP,
} from '../../../kit/index.js';
import { closingBill } from '../rules/closing.js';
import { previewRestock } from '../rules/preview.js';
import { DIRECTIONS, type Shop, type SnookMove } from '../rules/state.js';
import type { Handling } from './handling.js';
import type { Key } from './messages.js';
import { callOff } from './sending.js';
import { forecast, hasPlan, hasWork, pathFrom, sourceAt } from './spots.js';
import type { WallTool } from './wall-tool.js';
import type { SnookWords } from './words.js';

const WALLS = 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7';
const BROOM = 'M20 3l-8 9M9 10l6 5-3 6q-6-1-9-7z';
const LIFT = 'M12 15V4M7 9l5-5 5 5M4 20h16';
const CRATE = 'M3 8l9-4 9 4v9l-9 4-9-4zl9 4 9-4M12 12v9';
const DOOR = 'M3 21h18M6 21V3h12v18M14 12v1';

const FOOTPRINT =
  'M7 3c3 0 3 6 2 9H5C3 8 4 3 7 3zM5.5 15.5h3v2h-3zM17 6c3 0 4 5 2 9h-4c-1-3-1-9 2-9zM15.5 18.5h3v2h-3z';

/** Restocking and closing always ask first. So does a turn in which nothing would happen, as that is most likely a slip. */
export function endTurn(shop: Shop, type: 'go' | 'restock' | 'close', words: SnookWords): Reply<SnookMove> {
  if (type === 'go' && hasWork(shop)) return play({ type });
  const signed =
    type === 'close' ? -closingBill(shop).cost || 0 : (type === 'go' ? forecast : previewRestock)(shop).points;
  const ask = { text: words.t(`${type}-question`, { signed }), yes: words.t(type === 'close' ? 'close-shop' : type) };
  return { moves: [{ type }], ask };
}

export interface Controlled {
  readonly shop: Shop;
  readonly handling: Handling;
  readonly walls: WallTool;
  readonly words: SnookWords;
  /** The id of the button that the advice or a hint points to, which is then kept in view. */
  readonly advised?: string;
  toggleWalls(): Reply<SnookMove>;
}

export function controlsFor({ shop, handling, walls, words, advised, toggleWalls }: Controlled): Action<SnookMove>[] {
  const { held } = handling.hand;
  const source = held && sourceAt(shop, held);
  const action = (
    id: Key | SharedKey,
    icon: string | undefined,
    press: () => Reply<SnookMove>,
    rest?: Partial<Action<SnookMove>>,
  ): Action<SnookMove> => ({ id, label: words.t(id), icon, press, ...rest });

  const steers = walls.active ? walls : handling;
  const arrows = [2, 1, 3, 0].map((heading) =>
    action(DIRECTIONS[heading], [RIGHT, UP, LEFT, DOWN][heading], () => steers.steer(heading), {
      more: true,
      repeats: true,
      disabled: !walls.active && !handling.way,
    }),
  );
  // The row has the same three places all through a turn. All else stands behind "More".
  const closes = !shop.storeroom || advised === 'close-shop';
  const walling = walls.active;
  return [
    action('put-back', CLOSE, () => handling.putBack(), { disabled: !held, more: true }),
    action('take-back', UNDO, () => handling.takeBack(held), {
      disabled: !held || !callOff(shop, held).length,
      more: true,
    }),
    action('turn', TURN, () => walls.turn(), { disabled: !walling, more: !walling }),
    action('reset', BROOM, () => handling.takeBack(), { disabled: !hasPlan(shop), more: walling }),
    action('restock', CRATE, () => endTurn(shop, 'restock', words), {
      disabled: !shop.storeroom || walling,
      more: closes || walling,
    }),
    action('walls', WALLS, toggleWalls, { pressed: walling, more: !walling }),
    action('lift', LIFT, () => walls.lift(), { disabled: !walling || !shop.walls.length, more: true }),
    action('footprint', FOOTPRINT, () => handling.toggleFootprint(held), {
      disabled: !source,
      pressed: !!source && !!pathFrom(shop, source),
      more: true,
    }),
    ...arrows,
    action('close-shop', DOOR, () => endTurn(shop, 'close', words), { disabled: walling, more: !closes || walling }),
    action('lay', CHECK, () => walls.lay(), { primary: walling, disabled: !walling, more: !walling }),
    action('go', undefined, () => endTurn(shop, 'go', words), { primary: !walling, more: walling, label: words.go() }),
  ];
}
