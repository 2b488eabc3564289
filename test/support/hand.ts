/** Lays a shape by real input, for the puzzles that have one in hand. It knows only what a screen reader is told. */
import { expect } from '@open-wc/testing';
import { boundsOf, cellsKey } from '../../src/core/grid.js';
import { formKey } from '../../src/core/lattice.js';
import { byId, click, keys, press, spoken, tap } from './browser.js';

/** The cells under the shape in hand, from what was said last, such as "Rows 1 (columns 1 2), 2 (columns 1)". */
export function cellsInHand(el) {
  const said = spoken(el).split('Rows ').at(-1);
  const cells = [...said.matchAll(/(\d+) \(columns ([\d ]+)\)/g)].flatMap(([, row, columns]) =>
    columns.split(' ').map((column) => [column - 1, row - 1]),
  );
  expect(cells, `"${said}" says where the shape is`).to.not.be.empty;
  return cells;
}

/** The middle of some cells, in the window's pixels. */
export function middleOf(el, cells) {
  const boxes = cells.map((cell) => byId(el, `cell-${cell.join('-')}`).getBoundingClientRect());
  const mean = (of) => boxes.reduce((total, box) => total + of(box), 0) / boxes.length;
  return [mean(({ x, width }) => x + width / 2), mean(({ y, height }) => y + height / 2)];
}

async function steer(el, cells) {
  const [[firstX, firstY], [thirdX, thirdY]] = [0, 2].map((row) => middleOf(el, [[0, row]]));
  const sideways = Math.abs(thirdX - firstX) > Math.abs(thirdY - firstY);
  const [left, right, down, up] = sideways
    ? ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']
    : ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'];
  for (let steps = 0; cellsKey(cellsInHand(el)) !== cellsKey(cells); steps++) {
    expect(steps, 'the arrows reach the place').to.be.below(40);
    const [at, to] = [cellsInHand(el), cells].map(boundsOf);
    await keys(el, at.left !== to.left ? (at.left < to.left ? right : left) : at.bottom < to.bottom ? up : down);
  }
}

/** Turns the shape until it has the form of `cells`, and flips it once the turns have come round to where they began. */
async function orient(el, device, lattice, cells) {
  const seen = new Set();
  for (let form; (form = formKey(lattice, cellsInHand(el))) !== formKey(lattice, cells); seen.add(form)) {
    const [button, key] = seen.has(form) ? ['flip', 'x'] : ['turn', 'z'];
    await (device === 'keys' ? keys(el, key) : press(el, device, button));
    // Some shapes, such as a lone triangle, take their form from where they are aimed.
    if (button === 'flip' && seen.has(formKey(lattice, cellsInHand(el)))) return;
  }
}

export async function lay(el, device, lattice, slot, cells) {
  await press(el, device, `slot-${slot}`);
  await orient(el, device, lattice, cells);
  if (device === 'mouse') return click(el, middleOf(el, cells));
  await (device === 'touch' ? tap(el, middleOf(el, cells)) : steer(el, cells));
  await (device === 'touch' ? tap(el, 'commit') : keys(el, 'Enter'));
}
