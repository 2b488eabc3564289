/** The six buttons under the board. With a wall in hand, three of them work the wall. */
import type { Shop, SnookMove } from '../../core/snook/state.js';
import { CHECK, TURN, UNDO } from '../../kit/icons.js';
import type { Reply } from '../../kit/input.js';
import type { Action } from '../../kit/overlay.js';
import { FOOTPRINT } from './draw.js';
import type { Handling } from './handling.js';
import type { Key } from './messages.js';
import { callOff } from './sending.js';
import { hasPlan, pathFrom, sourceAt } from './spots.js';
import type { SnookWords } from './words.js';

type Control = Action<SnookMove>;

const WALLS = 'M3 5h18v14H3zM3 12h18M9 5v7M15 12v7';
const BROOM = 'M20 3l-8 9M9 10l6 5-3 6q-6-1-9-7z';
const LIFT = 'M12 15V4M7 9l5-5 5 5M4 20h16';
const CRATE = 'M3 8l9-4 9 4v9l-9 4-9-4zl9 4 9-4M12 12v9';
const DOOR = 'M3 21h18M6 21V3h12v18M14 12v1';

/** `skip` is given while Go is playing out. */
export function controlsFor(
  shop: Shop,
  handling: Handling,
  words: SnookWords,
  skip?: () => Reply<SnookMove>,
): Control[] {
  const { held, walling } = handling;
  const source = held && sourceAt(shop, held);
  const control = (
    id: Key | 'turn',
    icon: string,
    press: () => Reply<SnookMove>,
    more?: Partial<Control>,
  ): Control => ({
    id,
    label: words.t(id),
    icon,
    press,
    ...more,
  });
  const clear =
    held && callOff(shop, held).length
      ? control('take-back', UNDO, () => handling.takeBack(held))
      : control('reset', BROOM, () => handling.takeBack(), { disabled: !hasPlan(shop) });
  const middle = walling
    ? [
        control('turn', TURN, () => handling.turn()),
        control('lay', CHECK, () => handling.lay()),
        control('lift', LIFT, () => handling.lift()),
        clear,
      ]
    : [
        control('footprint', FOOTPRINT, () => handling.toggleFootprint(), {
          disabled: !source,
          pressed: !!source && !!pathFrom(shop, source),
        }),
        clear,
        control('restock', CRATE, () => handling.restock(), { disabled: !shop.storeroom }),
        control('close-shop', DOOR, () => handling.close(), { text: words.t('close') }),
      ];
  return [
    control('walls', WALLS, () => handling.toggleWalls(), { pressed: walling }),
    ...middle,
    { id: 'go', label: words.t(skip ? 'skip' : 'go'), primary: true, press: skip ?? (() => handling.go()) },
  ];
}
