/** Lays a shape by real input, for the puzzles that have one in hand. It knows only what a screen reader is told. */
import { expect } from '@open-wc/testing';
import { boundsOf, cellsKey } from '../../src/core/grid.js';
import { formKey } from '../../src/core/lattice.js';
import { botPlays, byId, click, definitionOf, findAll, keys, press, settled, spoken, tap, touch } from './browser.js';
import { unhurried } from './browser.js';
import { walkOver } from './stroke.js';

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
  const [first, third] = [0, 2].map((row) => byId(el, `cell-0-${row}`).getBoundingClientRect());
  const sideways = first.width === third.width && third.x - first.x > Math.abs(third.y - first.y);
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

/** The twins of rows that are out of view are small, and lie over the strip. A press there brings those rows into view. */
async function bringIntoView(el, device, cells) {
  await el.updateComplete;
  const twins = findAll(el, '[part=cell]');
  const largest = Math.max(...twins.map(({ offsetWidth }) => offsetWidth));
  const hidden = twins
    .filter(({ offsetWidth }) => offsetWidth < largest / 2)
    .map(({ dataset }) => dataset.twin.split('-').slice(1).map(Number));
  if (!cells.some((cell) => hidden.some(([, y]) => y === cell[1]))) return;
  const [low, high] = [hidden[0], hidden.at(-1)];
  const [[x, lowY], [, highY]] = [low, high].map((cell) => middleOf(el, [cell]));
  const { bottom, height } = boundsOf(cells);
  const share = (bottom + (height - 1) / 2 - low[1]) / (high[1] - low[1]);
  await (device === 'touch' ? tap : click)(el, [x, lowY + (highY - lowY) * share]);
}

/** One stroke of a finger over some cells. For a single cell that is a tap. */
export async function stroke(el, lattice, cells) {
  const path = walkOver(lattice, cells).map((cell) => middleOf(el, [cell]));
  for (const [i, place] of path.entries()) await touch(el, i ? 'move' : 'start', place);
  await touch(el, 'end', path.at(-1));
}

export async function lay(el, device, lattice, slot, cells) {
  await press(el, device, `slot-${slot}`);
  if (device !== 'keys') await bringIntoView(el, device, cells);
  if (device === 'touch') {
    await stroke(el, lattice, cells);
    // Two quick taps on one cell would be a double tap.
    if (cells.length === 1) await unhurried();
    return tap(el, middleOf(el, [cells[0]]));
  }
  await orient(el, device, lattice, cells);
  if (device === 'mouse') return click(el, middleOf(el, cells));
  await steer(el, cells);
  await keys(el, 'Enter');
}

/** Makes the bot's next `count` cuts or strikes by real touch, and returns the median of the touches that each took. */
export async function medianGestures(el, perform, count) {
  const { bot } = definitionOf(el.localName);
  const counts = [];
  let touches = 0;
  el.addEventListener('pointerdown', () => touches++, { capture: true });
  while (counts.length < count && !el.state.over) {
    const [move] = bot(el.state);
    touches = 0;
    if (move.cells) {
      await perform(el, 'touch', [move]);
      expect(el.record.moves.at(-1)).to.deep.equal(move);
      counts.push(touches);
    } else botPlays(el, 1);
    await settled(el);
  }
  expect(counts).to.have.length(count);
  return counts.sort((a, b) => a - b)[count >> 1];
}
