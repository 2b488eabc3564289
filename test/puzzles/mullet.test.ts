import { expect } from '@open-wc/testing';
import { cellsFrom } from '../../src/core/grid.js';
import { formKey, squares, turn } from '../../src/core/lattice.js';
import '../../src/puzzles/mullet/index.js';
import {
  byId,
  click,
  drag,
  find,
  focusedId,
  heard,
  hover,
  inChromium,
  keys,
  mount,
  placeOf,
} from '../support/browser.js';
import { reach, spoken, tap, textOf, withOtherButtons } from '../support/browser.js';
import { cellsInHand, lay, middleOf } from '../support/hand.js';
import { describePuzzle } from '../support/puzzle-contract.js';

describePuzzle('mullet', {
  perform: (el, device, [{ shape, cells }]) => lay(el, device, squares, shape, cells),
  short: { setup: { plank: ['123123', '231231', '312312', '123123', '231231'] } },
});

describe('<puzzle-mullet>', () => {
  const tray = ['00 10 20 01 11 21', '00 01 02 03 04 10', '00 10 20 30 40 50', '00 10 20 30 01 11'].map(cellsFrom);
  const plank = ['111222', '333222', '333222', ...Array(7).fill('121212')];
  const open = (setup, attributes) => mount('mullet', { setup: { plank, tray, ...setup }, ...attributes });
  const form = (el) => formKey(squares, cellsInHand(el));

  it('previews the varnish, the points and the wood that would drop', async () => {
    const el = await open({ plank: ['111...', ...plank.slice(1)], run: [3] });
    await click(el, 'slot-0');
    await hover(el, middleOf(el, cellsFrom('01 11 21 02 12 22')));
    expect(textOf(el, '[part=status]')).to.equal('Varnish 3: +3, a Double, 3 squares drop and end the run.');
  });

  it('warns of a cut that would leave room for no shape', async () => {
    const el = await open({ plank: ['111111', '111111', '11.111'], cracks: [[2, 1, 'right']] });
    await click(el, 'slot-2');
    await hover(el, middleOf(el, tray[2]));
    expect(textOf(el, '[part=status]')).to.not.contain('Careful');
    el.setup = {
      plank: ['111111', '111111', '11.111'],
      tray,
      cracks: [
        [2, 1, 'right'],
        [0, 1, 'right'],
        [0, 2, 'right'],
        [3, 1, 'right'],
        [3, 2, 'right'],
      ],
    };
    await el.updateComplete;
    await click(el, 'slot-2');
    await hover(el, middleOf(el, tray[2]));
    expect(textOf(el, '[part=status]')).to.contain('Careful');
  });

  it('says why a cut across a crack is refused, and keeps the shape in hand', async () => {
    const el = await open({ cracks: [[0, 0, 'right']] });
    await click(el, 'slot-0');
    await click(el, middleOf(el, tray[0]));
    expect(textOf(el, '[part=status]')).to.equal('A piece cannot span a crack.');
    expect([el.record.moves.length, byId(el, 'slot-0').getAttribute('aria-pressed')]).to.deep.equal([0, 'true']);
  });

  withOtherButtons('turns with the wheel and flips with a right click', async () => {
    const el = await open();
    const wheel = () =>
      !find(el, '[part=board]').dispatchEvent(new WheelEvent('wheel', { deltaY: 100, cancelable: true }));
    expect(wheel(), 'the page keeps the wheel while nothing is in hand').to.equal(false);
    await click(el, 'slot-1');
    expect(wheel()).to.equal(true);
    await el.updateComplete;
    const turned = form(el);
    expect(turned).to.equal(formKey(squares, turn(squares, tray[1])));
    await click(el, 'cell-2-3', 'right');
    expect(form(el)).to.not.equal(turned);
    expect(el.record.moves).to.be.empty;
  });

  it('tells a screen reader where the shape lies, and returns to the tray on Escape', async () => {
    const el = await open();
    await reach(el, 'slot-0');
    await keys(el, 'Enter', 'ArrowUp');
    expect(spoken(el)).to.match(/Rows 2 \(columns \d \d \d\), 3 /);
    await keys(el, 'Escape');
    expect([focusedId(el), byId(el, 'slot-0').ariaPressed]).to.deep.equal(['slot-0', 'false']);
  });

  it('cuts where a mouse drops a shape', async () => {
    const el = await open();
    await drag(el, 'mouse', 'slot-0', middleOf(el, tray[0]));
    expect(el.record.moves).to.deep.equal([{ type: 'cut', shape: 0, cells: tray[0] }]);
  });

  inChromium('holds a dragged shape above the finger, and commits nothing without the button', async () => {
    const el = await open();
    const finger = placeOf(el, 'cell-3-2');
    await drag(el, 'touch', 'slot-0', finger);
    expect(byId(el, 'hand').getBoundingClientRect().bottom).to.be.below(finger[1] - 10);
    await tap(el, 'hand');
    await drag(el, 'touch', 'cell-1-1', 'cell-4-1', 'cancel');
    expect(heard(el, 'puzzle-move')).to.be.empty;
    await tap(el, 'commit');
    expect(heard(el, 'puzzle-move')).to.have.length(1);
  });

  it('keeps a huge score exact, and inside the HUD', async () => {
    const el = await mount(
      'mullet',
      { difficulty: 4, setup: { plank: plank.slice(1, 5), tray, run: Array(38).fill(3) } },
      280,
    );
    el.play({ type: 'cut', shape: 0, cells: tray[0] });
    await el.updateComplete;
    const score = find(el, '[part=score]');
    expect(score.textContent).to.equal((3 * 39 * 2 ** 38).toLocaleString('en'));
    expect(score.scrollWidth).to.be.at.most(score.parentElement.clientWidth);
  });

  it('takes its formula from `scoring`', async () => {
    const el = await open({}, { scoring: ' Squared ' });
    expect([el.scoring, el.state.options]).to.deep.equal(['squared', { scoring: 'squared' }]);
  });
});
