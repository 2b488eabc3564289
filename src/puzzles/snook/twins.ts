/** The real buttons that lie over the shop. */
import { range } from '../../core/lists.js';
import { PLACES } from '../../core/snook/levels.js';
import { PIECES, type Shop, type SnookMove } from '../../core/snook/state.js';
import { ARROWS } from '../../kit/input.js';
import type { Twin, TwinGroup } from '../../kit/overlay.js';
import type { Handling } from './handling.js';
import { cardBox, type Layout, spotBox, squareBox } from './layout.js';
import { isBare, itemsOf, type Sort, spot } from './spots.js';
import type { SnookWords } from './words.js';

const NUDGES = ['Left', 'Up', 'Down', 'Right'] as const;

/** Squares too small to tap exactly are aimed at with arrows, which then cover the customers. */
export const needsArrows = ({ cell }: Layout): boolean => cell < 24;

export function twinsFor(shop: Shop, layout: Layout, handling: Handling, words: SnookWords): TwinGroup<SnookMove>[] {
  const { held, via, walling, aim } = handling;
  const bolt = held && handling.boltAt(held);
  const group = (sort: Sort, count: number): TwinGroup<SnookMove> => ({
    label: words.t(`group-${sort}`),
    twins: range(count).map((index) => {
      const id = spot(sort, index);
      return {
        id,
        part: sort,
        box: spotBox(layout, shop, id),
        label: words.spot(id, bolt, held),
        pressed: held === id,
        drag: !isBare(shop, id),
        press: () => handling.press(id),
      };
    }),
  });
  const floor: Twin<SnookMove> = {
    id: 'floor',
    part: 'floor',
    box: layout.floor,
    label: words.t(walling ? 'floor-walling' : 'floor-idle'),
    aimed: true,
    press: () => handling.pressFloor(),
  };
  const items = Object.entries(itemsOf(shop)).map(([id, { x, y }]) => ({
    id,
    part: 'item',
    box: squareBox(layout, [x, y]),
    label: words.sentences(words.item(id), `${words.square([x, y])}.`),
    pressed: via?.[0] === x && via[1] === y,
    press: () => handling.pressItem(id),
  }));
  const pieces = PIECES.map((piece, index) => ({
    id: `piece-${index}`,
    part: 'piece',
    box: cardBox(layout.pieces, PIECES.length, index),
    label: words.piece(piece),
    pressed: aim.piece === piece,
    press: () => handling.adjust({ piece }),
  }));
  const arrows = NUDGES.map((way, index) => ({
    id: `nudge-${index}`,
    box: cardBox(layout.customers, NUDGES.length, index),
    label: words.t(way.toLowerCase() as Lowercase<typeof way>),
    press: () => handling.nudge(ARROWS[`Arrow${way}`] ?? [0, 0]),
  }));
  const nudging = walling && needsArrows(layout);
  return [
    group('shelf', PLACES),
    group('worker', walling && layout.pieces === layout.workers ? 0 : shop.workers.length),
    group('bench', 2),
    group('hanger', PLACES),
    group('customer', nudging ? 0 : shop.customers.length),
    group('counter', 2),
    { label: words.t('floor'), twins: [floor], steers: true },
    { label: words.t(walling ? 'walls' : 'group-item'), twins: walling ? pieces : items },
    { label: words.t('group-arrow'), twins: nudging ? arrows : [] },
  ];
}
