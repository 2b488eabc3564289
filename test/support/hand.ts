/** Lays a shape by real input, for the puzzles that have one in hand. */
import { expect } from '@open-wc/testing';
import { boundsOf, cellsKey } from '../../src/core/grid.js';
import { shop } from '../../src/element/settings-element.js';
import { click, find, keys, press, tap } from './browser.js';

/** What is in hand. The tests look, to choose their next input; they change it only by input. */
export const handOf = (el) => el[shop].view.hand;

/** The middle of some cells, in the window's pixels. */
export function middleOf(el, cells) {
  const board = find(el, '[part=board]').getBoundingClientRect();
  const { x, y } = el[shop].view.layout.grid.center(cells);
  return [board.x + x, board.y + y];
}

async function steer(el, cells) {
  const [left, right, down, up] = el[shop].view.layout.grid.sideways
    ? ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
    : ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'];
  for (let steps = 0; cellsKey(handOf(el).cells) !== cellsKey(cells); steps++) {
    expect(steps, 'the arrows reach the place').to.be.below(40);
    const [at, to] = [handOf(el).cells, cells].map(boundsOf);
    await keys(el, at.left !== to.left ? (at.left < to.left ? right : left) : at.bottom < to.bottom ? up : down);
  }
}

export async function lay(el, device, slot, cells) {
  await press(el, device, `slot-${slot}`);
  for (let step, turns = 0; ['turn', 'flip'].includes((step = handOf(el).stepTo(cells))); turns++) {
    expect(turns, 'turning and flipping reach the form').to.be.below(8);
    await (device === 'keys' ? keys(el, step === 'turn' ? 'z' : 'x') : press(el, device, step));
  }
  if (device === 'mouse') return click(el, middleOf(el, cells));
  await (device === 'touch' ? tap(el, middleOf(el, cells)) : steer(el, cells));
  await (device === 'touch' ? tap(el, 'commit') : keys(el, 'Enter'));
}
