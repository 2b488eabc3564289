import { expect } from '@open-wc/testing';
import { isPlanning, planned } from '../../src/core/snook/plan.js';
import { previewGo } from '../../src/core/snook/preview.js';
import { tracePlan } from '../../src/core/snook/trace.js';
import '../../src/puzzles/snook/index.js';
import { lesson } from '../../src/puzzles/snook/teaching.js';
import {
  definitionOf,
  atRest,
  byId,
  click,
  drag,
  ENGINE,
  find,
  findAll,
  focusedId,
  FULL,
  hover,
  inChromium,
  keys,
} from '../support/browser.js';
import { mount, picture, press, reach, settled, spoken, tap, textOf } from '../support/browser.js';
import { describePuzzle } from '../support/puzzle-contract.js';

const inHand = (el) => find(el, '[data-twin][aria-pressed=true]:not([data-twin=detail])')?.dataset.twin;

/** The middle of a square, in the window's pixels. */
function square(el, x, y) {
  const { left, bottom, width } = byId(el, 'floor').getBoundingClientRect();
  return [left + ((x + 0.5) * width) / 10, bottom - ((y + 0.5) * width) / 10];
}

async function carry(el, device, from, ...onward) {
  const held = inHand(el);
  for (const id of held === from ? onward : [...(held ? [held] : []), from, ...onward]) await press(el, device, id);
}

/** A right click, but for WebKit, whose driver would leave that button down. */
const turnByMouse = (el) => (ENGINE === 'webkit' ? click(el, 'turn') : click(el, square(el, 3, 5), 'right'));

/** Lays the lesson's wall: an `L` in the lower right corner of square 3, 5. */
async function layByHand(el, device) {
  await press(el, device, 'walls');
  if (device === 'keys') return keys(el, 'ArrowLeft', 'ArrowUp', 'z', 'z', 'z', 'Enter');
  if (device === 'touch') for (let taps = 0; taps < 4; taps++) await tap(el, square(el, 3, 5));
  else for (let turns = 0; turns < 3; turns++) await turnByMouse(el);
  return device === 'touch' ? tap(el, 'lay') : click(el, square(el, 3, 5));
}

async function perform(el, device, moves, state) {
  if (moves[0].type === 'wall') return layByHand(el, device);
  const goal = planned(state, moves.filter(isPlanning));
  for (const move of moves) {
    if (move.type === 'worker') await carry(el, device, `worker-${move.worker}`, `bench-${move.bench}`);
    if (move.type === 'customer') await carry(el, device, `customer-${move.customer}`, `counter-${move.counter}`);
    if (move.type === 'footprint') {
      const { place, squares } = tracePlan(goal).find(
        ({ source }) => source.from === move.from && source.index === move.index,
      );
      const wild = move.from === 'shelf' && squares.some(([x, y]) => x === goal.wildcard?.x && y === goal.wildcard.y);
      await carry(
        el,
        device,
        `${move.from}-${move.index}`,
        ...(wild ? ['wildcard'] : []),
        `${place.to}-${place.index}`,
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

describePuzzle('snook', { perform, short: { setup: { ...SHOP, storeroom: 0 } } });

describe('<puzzle-snook>', () => {
  const open = (setup = {}, width = 360, more = {}) => mount('snook', { setup: { ...SHOP, ...setup }, ...more }, width);
  const status = (el) => textOf(el, '[part=status]');
  const outcomes = (el) => previewGo(el.state).trips.map(({ outcome, place }) => `${outcome} ${place?.to}`);
  const clicks = async (el, ...ids) => {
    for (const id of ids) await click(el, id);
  };

  it('leads the keyboard from a bolt to a served customer, and scores what it foretold', async () => {
    const el = await open();
    await reach(el, 'shelf-4');
    await keys(el, 'Enter');
    expect(byId(el, focusedId(el)).ariaLabel).to.equal('Worker 3: sews striped yellow pants, for customer 2');
    await keys(el, 'Enter');
    expect(byId(el, focusedId(el)).ariaLabel).to.match(/^Customer 2: would like this/);
    await keys(el, 'Enter');
    const [, foretold] = /Go scores \+(\d+): pleases 1 customer\.$/.exec(spoken(el));
    await keys(el, 'g');
    expect([el.score, el.state.combo]).to.deep.equal([Number(foretold), 1]);
  });

  for (const [device, test] of [
    ['mouse', it],
    ['touch', inChromium],
  ]) {
    test(`sends things and people that are dragged by ${device}, each as one action`, async () => {
      const el = await open({}, 360, { practice: '' });
      await drag(el, device, 'worker-2', 'bench-1');
      expect(el.state.benches[1].worker).to.equal(2);
      await drag(el, device, 'shelf-4', 'bench-1');
      await drag(el, device, 'bench-1', 'customer-1');
      const { state } = el;
      await drag(el, device, 'hanger-2', 'customer-0');
      expect(outcomes(el)).to.have.members(['good bench', 'good counter', 'good counter']);
      el.undo();
      expect(el.state).to.equal(state);
    });
  }

  inChromium('makes no move for a canceled drag, a drop on the floor or a swipe', async () => {
    const el = await open();
    await drag(el, 'touch', 'shelf-4', 'bench-0', 'cancel');
    await drag(el, 'touch', 'shelf-4', square(el, 5, 3));
    await drag(el, 'touch', square(el, 2, 2), square(el, 7, 2));
    expect([el.record.moves, inHand(el)]).to.deep.equal([[], undefined]);
  });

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
    const el = await open({
      obstacles: [
        [0, 5, 'right'],
        [0, 5, 'up'],
        [0, 4, 'up'],
      ],
    });
    await clicks(el, 'shelf-4', 'customer-0');
    expect(status(el)).to.match(/^No free worker/);
    await click(el, 'bench-0');
    expect(status(el)).to.match(/^No path fits/);
    expect(el.record.moves).to.be.empty;
  });

  it('sets a bare footprint, warns of it, takes trips back and clears the plan', async () => {
    const el = await open();
    await clicks(el, 'hanger-2', 'footprint');
    expect(outcomes(el)).to.deep.equal(['astray shelf']);
    expect(textOf(el, '[part=advice] p')).to.contain('goes astray');
    await clicks(el, 'hanger-2', 'customer-0', 'shelf-4', 'bench-0', 'hanger-2', 'take-back');
    expect(outcomes(el)).to.deep.equal(['good bench']);
    await click(el, 'reset');
    expect([el.state.walls, el.state.footprints, el.state.counters[0].customer]).to.deep.equal([[], [], null]);
  });

  it('lays and lifts each of the six pieces', async () => {
    const el = await open({}, 900);
    await click(el, 'walls');
    for (const [index, piece] of [...'ILTSZ+'].entries()) {
      await clicks(el, `piece-${index}`, square(el, 4, 4));
      expect(el.state.walls.map((wall) => wall.piece)).to.deep.equal([piece]);
      await click(el, index % 2 ? 'lift' : square(el, 4, 4));
      expect(el.state.walls).to.be.empty;
    }
  });

  inChromium('only aims a wall with a tap, and has arrows where the squares are small', async () => {
    const el = await open({}, 280);
    for (const target of [square(el, 2, 2), square(el, 2, 2), 'nudge-3', 'nudge-1']) await tap(el, target);
    expect(el.record.moves).to.be.empty;
    await tap(el, 'lay');
    expect(el.state.walls[0].edges).to.have.deep.members([
      [2, 3, 'right'],
      [3, 3, 'up'],
    ]);
  });

  it('warns of closing while the storeroom is empty, until the shop has closed', async () => {
    const el = await open({ storeroom: 0 });
    expect(textOf(el, '.gauge.urgent')).to.equal('Closing soon');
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
      await click(el, id);
      expect(textOf(el, '[part=question]')).to.contain(cost);
      await keys(el, 'Escape');
    }
    expect(el.record.moves).to.be.empty;
    await clicks(el, 'restock', 'yes');
    expect(el.record.moves).to.deep.equal([{ type: 'restock' }]);
  });

  it('skips Go’s animation, and logs the turn briefly or in full', async () => {
    const el = await open({}, 900, { 'animation-speed': 0.25 });
    const log = () => findAll(el, '.log p').map((line) => line.textContent);
    await clicks(el, 'hanger-2', 'customer-0', 'go');
    expect(textOf(el, '[data-id=go]')).to.equal('Skip');
    await click(el, 'go');
    await settled(el);
    expect([textOf(el, '[data-id=go]'), el.state.turns]).to.deep.equal(['Go', 1]);
    expect(log()).to.deep.equal(['Combo 1: solid yellow shirt', `The turn scored +${el.score}`]);
    await click(el, 'detail');
    expect(log()).to.include.members(['Turns: −5', 'Delighted customers: +20']);
  });

  for (const difficulty of FULL ? [1, 4, 7] : [4]) {
    it(`points at each press of a hint, through a whole game at level ${difficulty}`, async () => {
      const el = await mount('snook', { difficulty, practice: '' }, 900);
      const { rules, bot } = definitionOf('puzzle-snook');
      while (!el.state.over) {
        const { turns } = el.state;
        const { score } = bot(el.state).reduce((state, move) => rules.play(state, move).state, el.state);
        el.showHint();
        for (let presses = 0; el.state.turns === turns && !el.state.over; presses++) {
          expect(presses).to.be.below(25);
          await el.updateComplete;
          (find(el, '[data-id=yes]') ?? find(el, '.target')).click();
        }
        expect(el.score).to.equal(score);
      }
    });
  }
});
