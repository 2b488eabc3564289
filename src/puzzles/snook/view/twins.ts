/** The real buttons that lie over the shop. They are in few groups, with the customers last, so that Go is near. */
import type { Twin, TwinGroup } from '../../../kit/index.js';
import { PIECES, type Shop, type SnookMove } from '../rules/state.js';
import type { Handling } from './handling.js';
import { placeIn, type Layout, reachBox, squareBox } from './layout.js';
import { isBare, itemsOf, type Sort, spotsOf } from './spots.js';
import type { WallTool } from './wall-tool.js';
import type { SnookWords } from './words.js';

export function twinsFor(
  shop: Shop,
  layout: Layout,
  handling: Handling,
  walls: WallTool,
  words: SnookWords,
): TwinGroup<SnookMove>[] {
  const { held, via } = handling.hand;
  const inHand = { held, via, bolt: held && handling.boltAt(held) };
  const all = (sort: Sort): Twin<SnookMove>[] =>
    spotsOf(shop, sort).map((id) => ({
      id,
      part: sort,
      box: reachBox(layout, shop, id),
      label: words.spot(id, inHand),
      pressed: held === id || handling.hand.person === id,
      drag: !!held || !isBare(shop, id),
      press: () => {
        walls.active = false;
        return handling.press(id);
      },
    }));
  const floorKey = handling.way ? 'floor-drawing' : 'floor';
  const floor: Twin<SnookMove> = {
    id: 'floor',
    part: 'floor',
    box: layout.floor,
    aimed: true,
    drag: walls.active || !!handling.way,
    label: words.t(walls.active ? 'floor-walling' : floorKey),
    press: () => (walls.active ? walls.press() : handling.runOn()),
  };
  const items = Object.entries(itemsOf(shop)).map(([id, { x, y }]) => ({
    id,
    part: 'item',
    box: squareBox(layout, [x, y]),
    drag: !!handling.way,
    label: words.sentences(words.item(id), `${words.square([x, y])}.`),
    pressed: via?.[0] === x && via[1] === y,
    press: () => handling.pressItem(id),
  }));
  const pieces = PIECES.map((piece, index) => ({
    id: `piece-${index}`,
    part: 'piece',
    box: placeIn(layout.workers, PIECES.length, index),
    label: words.piece(piece),
    pressed: walls.aim.piece === piece,
    press: () => walls.adjust({ piece }),
  }));
  return [
    { label: words.t('group-shelf'), twins: all('shelf') },
    { label: words.t('group-hanger'), twins: all('hanger') },
    walls.active
      ? { label: words.t('walls'), twins: pieces }
      : { label: words.t('group-worker'), twins: [...all('worker'), ...all('bench')] },
    { label: words.t('floor'), twins: [floor], steers: true },
    { label: words.t('group-item'), twins: walls.active ? [] : items },
    { label: words.t('group-customer'), twins: [...all('customer'), ...all('counter')] },
  ];
}
