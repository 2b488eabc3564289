import { expect } from '@open-wc/testing';
import { cellsIn } from '../../src/core/grid.js';
import { range } from '../../src/core/lists.js';
import { hintFor } from '../../src/core/playbook.js';
import { follow } from '../../src/puzzles/snook/rules/follow.js';
import { idsOf } from '../../src/puzzles/snook/rules/pieces.js';
import { isPlanning, planned } from '../../src/puzzles/snook/rules/plan.js';
import { previewGo } from '../../src/puzzles/snook/rules/preview.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { PIECES } from '../../src/puzzles/snook/rules/state.js';
import { tracePlan } from '../../src/puzzles/snook/rules/trace.js';
import '../../src/puzzles/snook/index.js';
import { SNOOK_TEACHING } from '../../src/puzzles/snook/teaching/messages.js';
import { lesson, outfits } from '../../src/puzzles/snook/teaching/teaching.js';
import { edgesAimed } from '../../src/puzzles/snook/view/walling.js';
import { atRest, byId, click, drag, find, findAll, focusedId, hover, inChromium, keys } from '../support/browser.js';
import { mount, picture, press, reach, settled, spoken, tap, textOf, touch } from '../support/browser.js';
import { describePuzzle } from '../support/puzzle-contract.js';

const ARROWS = ['ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowDown'];

const inHand = (el) => find(el, '[data-twin][aria-pressed=true]')?.dataset.twin;

/** The middle of a square, in the window's pixels. */
function square(el, x, y) {
  const { left, bottom, width, height } = byId(el, 'floor').getBoundingClientRect();
  return [left + ((x + 0.5) * width) / 10, bottom - ((y + 0.5) * height) / 8];
}

/** Presses a twin, a button or a place in the window. */
const point = (el, device, target) =>
  Array.isArray(target) ? (device === 'touch' ? tap : click)(el, target) : press(el, device, target);

async function pickUp(el, device, id) {
  if (inHand(el) === id) return;
  if (inHand(el)) await (device === 'keys' ? keys(el, 'Escape') : press(el, device, 'put-back'));
  await press(el, device, id);
}

/** Draws a path, as a player may at any guidance: by the arrows, or by a press on each corner and on its end. */
async function drawPath(el, device, { source, place, headings, bends, exit }) {
  await pickUp(el, device, `${source.from}-${source.index}`);
  if (device === 'keys') {
    await reach(el, 'floor');
    return keys(el, ...headings.slice(1).map((heading) => ARROWS[heading]));
  }
  for (const { at } of bends) await point(el, device, square(el, ...at));
  await point(el, device, bends.length ? `${place.to}-${place.index}` : square(el, exit[0], 0));
}

/** Lays a wall by the keys. The tool keeps its aim, which `el.aim` follows. */
async function layByHand(el, { piece, edges }) {
  const from = el.aim ?? { square: [4, 4], turn: 0 };
  const aims = cellsIn(10, 8).flatMap((square) => range(4).map((turn) => ({ piece, square, turn })));
  el.aim = aims.find((aim) => idsOf(edgesAimed(aim)).join() === idsOf(edges).join());
  const steps = [0, 1].flatMap((axis) => {
    const by = el.aim.square[axis] - from.square[axis];
    return Array(Math.abs(by)).fill(ARROWS[axis + (by < 0 ? 2 : 0)]);
  });
  await keys(
    el,
    'w',
    String(PIECES.indexOf(piece) + 1),
    ...steps,
    ...Array((from.turn - el.aim.turn) & 3).fill('z'),
    'Enter',
    'Escape',
  );
}

/** Whether drawing a plan's paths scores as its own walls do. A piece's spare edge may happen to serve another corner. */
function drawsAlike(state, moves) {
  const goal = planned(state, moves.filter(isPlanning));
  const drawn = tracePlan(goal).reduce(
    (shop, { source, squares, exit }) => planned(shop, follow(shop, source, [...squares, exit]) ?? []),
    { ...goal, walls: [], footprints: [] },
  );
  return previewGo(drawn).points === previewGo(goal).points;
}

async function perform(el, device, moves, state) {
  const paths = tracePlan(planned(state, moves.filter(isPlanning)));
  const byHand = !drawsAlike(state, moves);
  const seat = async (station, person) => {
    await pickUp(el, device, station);
    await press(el, device, person);
  };
  for (const move of moves) {
    if (move.type === 'worker') await seat(`bench-${move.bench}`, `worker-${move.worker}`);
    if (move.type === 'customer') await seat(`counter-${move.counter}`, `customer-${move.customer}`);
    if (move.type === 'wall' && byHand) await layByHand(el, move);
    if (move.type === 'footprint' && byHand) {
      await pickUp(el, device, `${move.from}-${move.index}`);
      await press(el, device, 'footprint');
    } else if (move.type === 'footprint') {
      await drawPath(
        el,
        device,
        paths.find(({ source }) => source.from === move.from && source.index === move.index),
      );
    }
    if (move.type === 'go') await (device === 'keys' ? keys(el, 'g') : press(el, device, 'go'));
    if (move.type === 'restock' || move.type === 'close') {
      await press(el, device, move.type === 'close' ? 'close-shop' : 'restock');
      await press(el, device, 'yes');
    }
  }
}

/** A bolt on shelf place 4 that worker 2 sews for customer 1, and a shirt on hanger 2 for customer 0. */
const { setup: SHOP } = lesson.find(({ name }) => name === 'combo');

describePuzzle('snook', { perform, short: { setup: { shelf: SHOP.shelf, storeroom: 2 } } });

describe('<puzzle-snook>', () => {
  const open = (more = {}, setup = {}, width = 360) => mount('snook', { setup: { ...SHOP, ...setup }, ...more }, width);
  const status = (el) => textOf(el, '[part=status]');
  const outcomes = (el) => previewGo(el.state).trips.map(({ outcome, place }) => `${outcome} ${place?.to}`);
  const corners = (el) => previewGo(el.state).paths.map(({ bends }) => bends.map(({ at }) => at.join()).join(' '));
  const presses = async (el, device, ...ids) => {
    for (const id of ids) await point(el, device, id);
  };

  it('takes its guidance from the level, unless the attribute or the property sets it', async () => {
    const shown = (el) => {
      const labels = findAll(el, '.twin')
        .map(({ ariaLabel }) => ariaLabel)
        .join();
      return /has a heart/.test(labels) ? 'full' : /wants/.test(labels) ? 'wants' : 'none';
    };
    const el = await open();
    const byLevel = [];
    for (const difficulty of [1, 2, 3, 4, 5, 7]) {
      el.difficulty = difficulty;
      await settled(el);
      byLevel.push(shown(el));
    }
    expect([el.guidance, ...byLevel]).to.deep.equal([null, 'full', 'full', 'wants', 'wants', 'none', 'none']);
    const { state } = el;
    el.guidance = 'full';
    await settled(el);
    expect(shown(el)).to.equal('full');
    el.setAttribute('guidance', 'wants');
    await settled(el);
    expect([shown(el), el.guidance, el.state === state, el.record.assists ?? []]).to.deep.equal([
      'wants',
      'wants',
      true,
      [],
    ]);
  });

  it('leads the keyboard from a bolt to a served customer, names Go’s key, and scores what it foretold', async () => {
    const el = await open();
    await reach(el, 'shelf-4');
    await keys(el, 'Enter');
    expect(byId(el, focusedId(el)).ariaLabel).to.match(/^Customer 2: has a heart/);
    await keys(el, 'Enter');
    const [, foretold] = /Go scores \+(\d+): pleases 1 customer\..* The G key is Go\./.exec(spoken(el));
    await keys(el, 'Tab', 'Tab', 'Tab', 'Tab');
    expect(focusedId(el)).to.equal('go');
    await keys(el, 'Enter');
    expect([el.score, el.state.combo]).to.deep.equal([Number(foretold), 1]);
  });

  it('is steered by the arrows from a bolt to a customer, and says where the way is', async () => {
    const el = await open({ guidance: 'wants' }, { blocks: [[2, 5]] });
    await reach(el, 'shelf-4');
    await keys(el, 'Enter');
    expect([focusedId(el), spoken(el)]).to.satisfy(([id, text]) => id === 'floor' && /Bench 1: column 4/.test(text));
    await keys(el, 'ArrowRight', 'ArrowRight');
    expect(spoken(el)).to.match(/A wall or a crate is in the way\.$/);
    await keys(el, 'ArrowDown', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight');
    expect(spoken(el)).to.match(/Column 4, row 7\. Bench 1 is in line, heading up\.$/);
    expect(el.record.moves).to.be.empty;
    await keys(el, 'ArrowUp');
    expect([focusedId(el), ...corners(el)]).to.deep.equal(['worker-0', '1,5 1,6 3,6']);
    await keys(el, 'ArrowRight', 'ArrowRight', 'Enter', 'Enter', 'Enter', 'g');
    expect(el.state.combo).to.equal(1);
  });

  inChromium('lays the walls along a finger’s stroke, as one action, and does not scroll the page', async () => {
    const el = await open({ guidance: 'wants', practice: '' });
    const { state } = el;
    await touch(el, 'start', 'hanger-2');
    for (const at of [
      [9, 3],
      [8, 3],
      [8, 5],
      [6, 5.3],
      [4, 4.7],
      [4, 2],
      [4.4, 0],
    ])
      await touch(el, 'move', square(el, ...at));
    expect(el.record.moves).to.be.empty;
    await touch(el, 'end', 'counter-0');
    expect([corners(el), outcomes(el), inHand(el), scrollY]).to.deep.equal([
      ['8,3 8,5 4,5'],
      ['good counter'],
      'counter-0',
      0,
    ]);
    el.undo();
    expect(el.state).to.equal(state);
  });

  inChromium(
    'makes no move for a canceled stroke, one that ends on the floor, or a press on a person before it',
    async () => {
      const el = await open({ guidance: 'wants' });
      await drag(el, 'touch', 'shelf-4', 'bench-0', 'cancel');
      expect(inHand(el)).to.equal(undefined);
      await drag(el, 'touch', 'shelf-4', square(el, 5, 5));
      await tap(el, 'worker-2');
      expect(byId(el, 'worker-2').ariaPressed).to.equal('true');
      expect([el.record.moves, inHand(el)]).to.deep.equal([[], 'shelf-4']);
    },
  );

  it('with no guidance, paints and says the same for a wanted garment and an unwanted one', async () => {
    const seen = [];
    // The two differ only in the pants, which lie below the part of the board that is compared.
    for (const color of ['b', 'a']) {
      const customers = [{ ...SHOP.customers[0], pants: { color, pattern: 'stripes' } }];
      const el = await open({ guidance: 'none' }, { customers });
      await presses(el, 'mouse', 'hanger-2', square(el, 4, 3), 'counter-0', 'customer-0');
      await atRest(el);
      const canvas = findAll(el, '.board canvas').at(-1);
      const { offsetTop, offsetHeight } = byId(el, 'customer-0');
      const rows = ((offsetTop + offsetHeight / 2) * canvas.width) / canvas.offsetWidth;
      const pixels = canvas.getContext('2d').getImageData(0, 0, canvas.width, rows).data.join();
      const words = [find(el, '.frame').textContent, spoken(el)].join().replaceAll(/striped \w+ pants/g, 'pants');
      await click(el, 'go');
      seen.push({ pixels, words, combo: el.state.combo });
      el.remove();
    }
    expect(seen.map(({ combo }) => combo)).to.deep.equal([1, 0]);
    expect(seen[0].words).to.equal(seen[1].words);
    expect(seen[0].pixels === seen[1].pixels).to.equal(true);
  });

  it('teaches outfits in a second lesson, which points only after a wrong try', async () => {
    const el = await mount('snook', { difficulty: 5 }, 900);
    const text = () => textOf(el, '[part=lesson] p');
    await click(el, 'learn');
    expect(findAll(el, '.target')).to.be.empty;
    await presses(el, 'mouse', 'hanger-1', square(el, 6, 2), 'counter-0');
    expect(text()).to.equal(SNOOK_TEACHING['lesson-alike-wrong']);
    expect(findAll(el, '.target')).to.not.be.empty;
    for (const step of outfits) {
      await perform(el, 'mouse', step.moves, hintFor(snook, step).from);
      expect(text()).to.equal(SNOOK_TEACHING[`lesson-${step.name}-done`]);
      await press(el, 'mouse', 'lesson-next');
    }
  });

  for (const [device, test] of [
    ['mouse', it],
    ['touch', inChromium],
  ]) {
    test(`with full guidance, sends things and people that are dragged by ${device}`, async () => {
      const el = await open();
      await drag(el, device, 'worker-2', 'bench-1');
      expect(el.state.benches[1].worker).to.equal(2);
      await drag(el, device, 'shelf-4', 'bench-1');
      await drag(el, device, 'bench-1', 'customer-1');
      await drag(el, device, 'hanger-2', 'customer-0');
      expect(outcomes(el)).to.have.members(['good bench', 'good counter', 'good counter']);
    });
  }

  it('previews a destination on the floor and in words', async () => {
    const el = await open();
    await click(el, 'hanger-2');
    await atRest(el);
    const before = picture(el);
    await hover(el, 'customer-1');
    expect(status(el)).to.match(/^Go scores .*: 1 unwanted garment$/);
    expect(picture(el)).to.not.equal(before);
    expect(el.record.moves).to.be.empty;
  });

  it('says why a thing cannot be sent', async () => {
    const el = await open(
      {},
      {
        obstacles: [
          [0, 5, 'right'],
          [0, 5, 'up'],
          [0, 4, 'up'],
        ],
      },
    );
    await presses(el, 'mouse', 'shelf-4', 'customer-0');
    expect(status(el)).to.match(/^No free worker/);
    await click(el, 'bench-0');
    expect(status(el)).to.match(/^No path leads there/);
    expect(el.record.moves).to.be.empty;
  });

  it('sets a bare footprint, warns of it, takes trips back and clears the plan', async () => {
    const el = await open();
    await presses(el, 'mouse', 'hanger-2', 'footprint');
    expect(outcomes(el)).to.deep.equal(['astray shelf']);
    expect(textOf(el, '[part=advice] p')).to.contain('goes astray');
    await presses(el, 'mouse', 'hanger-2', 'customer-0', 'shelf-4', 'bench-0', 'hanger-2', 'take-back');
    expect(outcomes(el)).to.deep.equal(['good bench']);
    await press(el, 'mouse', 'reset');
    expect([el.state.walls, el.state.footprints, el.state.counters[0].customer]).to.deep.equal([[], [], null]);
  });

  it('lays and lifts each of the six pieces', async () => {
    const el = await open({}, {}, 900);
    await press(el, 'mouse', 'walls');
    for (const [index, piece] of [...'ILTSZ+'].entries()) {
      await presses(el, 'mouse', `piece-${index}`, square(el, 4, 4));
      expect(el.state.walls.map((wall) => wall.piece)).to.deep.equal([piece]);
      await point(el, 'mouse', index % 2 ? 'lift' : square(el, 4, 4));
      expect(el.state.walls).to.be.empty;
    }
  });

  inChromium('only aims a wall with a tap', async () => {
    const el = await open({}, {}, 280);
    await presses(el, 'touch', 'walls', square(el, 2, 2), square(el, 2, 2));
    expect(el.record.moves).to.be.empty;
    await tap(el, 'lay');
    expect(el.state.walls[0].edges).to.have.deep.members([
      [1, 2, 'right'],
      [2, 2, 'up'],
    ]);
  });

  it('warns of closing while the storeroom is empty, until the shop has closed', async () => {
    const el = await open({}, { storeroom: 0 });
    expect(textOf(el, '.gauge.urgent')).to.contain('Closing soon');
    el.play({ type: 'close' });
    await el.updateComplete;
    expect(textOf(el, '.gauge.urgent')).to.equal(undefined);
  });

  it('asks before an empty turn, a restock and closing', async () => {
    const el = await open();
    for (const [id, cost] of [
      ['go', '−5'],
      ['restock', '−5'],
      ['close-shop', '−45'],
    ]) {
      await press(el, 'mouse', id);
      expect(textOf(el, '[part=question]')).to.contain(cost);
      await keys(el, 'Escape');
    }
    expect(el.record.moves).to.be.empty;
    await presses(el, 'mouse', 'restock', 'yes');
    expect(el.record.moves).to.deep.equal([{ type: 'restock' }]);
  });

  it('plays one turn for a double press on Go, whose second half skips the motion', async () => {
    const el = await open({ 'animation-speed': 0.25 }, {}, 900);
    await presses(el, 'mouse', 'hanger-2', 'customer-0', 'go');
    expect(textOf(el, '.score')).to.equal('0');
    await click(el, 'skip');
    await settled(el);
    expect([el.state.turns, textOf(el, '.score'), find(el, '[data-id=skip]')]).to.deep.equal([
      1,
      String(el.score),
      null,
    ]);
  });
});
