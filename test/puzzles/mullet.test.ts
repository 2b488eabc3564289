import { expect, waitUntil } from '@open-wc/testing';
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
import { FULL, press, reach, spoken, tap, textOf, unhurried, withOtherButtons } from '../support/browser.js';
import { cellsInHand, lay, medianGestures, middleOf, stroke } from '../support/hand.js';
import { describePuzzle } from '../support/puzzle-contract.js';

async function perform(el, device, [{ shape, cells }]) {
  await lay(el, device, squares, shape, cells);
  if (!find(el, '[data-id=yes]')) return;
  await unhurried();
  await press(el, device, 'yes');
}

describePuzzle('mullet', {
  perform,
  short: { setup: { plank: ['123123', '231231', '312312', '123123', '231231'] } },
});

describe('<puzzle-mullet>', () => {
  const tray = ['00 10 20 01 11 21', '00 01 02 03 04 10', '00 10 20 30 40 50', '00 10 20 30 01 11'].map(cellsFrom);
  const plank = ['111222', '333222', '333222', ...Array(7).fill('121212')];
  const open = (setup, attributes) => mount('mullet', { setup: { plank, tray, ...setup }, ...attributes }, 900);
  const form = (el) => formKey(squares, cellsInHand(el));

  it('previews the varnish, the points and the wood that would drop', async () => {
    const el = await open({ plank: ['111...', ...plank.slice(1)], run: [3] });
    await click(el, 'slot-0');
    await hover(el, middleOf(el, cellsFrom('01 11 21 02 12 22')));
    expect(textOf(el, '[part=status]')).to.equal('Varnish 3: +3, a Double, 3 squares drop and end the run.');
  });

  it('warns of a cut that would leave room for no shape, and asks before making it', async () => {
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
    await click(el, middleOf(el, tray[2]));
    expect(textOf(el, '.card')).to.contain('scores +1 and ends the game');
    await press(el, 'mouse', 'cancel');
    expect(el.record.moves).to.be.empty;
  });

  it('says why a cut across a crack is refused, and keeps the shape in hand', async () => {
    const el = await open({ cracks: [[0, 0, 'right']] });
    await click(el, 'slot-0');
    await hover(el, middleOf(el, tray[0]));
    await click(el, middleOf(el, tray[0]));
    expect(textOf(el, '[part=status]')).to.equal('A piece cannot span a crack.');
    expect([el.record.moves.length, byId(el, 'slot-0').getAttribute('aria-pressed')]).to.deep.equal([0, 'true']);
  });

  withOtherButtons('turns with the wheel and flips with a right click', async () => {
    const el = await open();
    const wheel = () =>
      !find(el, '[part=board]').dispatchEvent(
        new WheelEvent('wheel', { deltaY: 100, cancelable: true, bubbles: true }),
      );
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

  inChromium(
    'holds a dragged shape above the finger, and cuts nothing when it is dropped or a stroke is broken off',
    async () => {
      const el = await open();
      const finger = placeOf(el, 'cell-3-2');
      await drag(el, 'touch', 'slot-0', finger);
      expect(byId(el, 'hand').getBoundingClientRect().bottom).to.be.below(finger[1] - 10);
      await drag(el, 'touch', 'cell-1-1', 'cell-4-1', 'cancel');
      expect(heard(el, 'puzzle-move')).to.be.empty;
      await unhurried();
      await tap(el, 'commit');
      expect(heard(el, 'puzzle-move')).to.have.length(1);
    },
  );

  inChromium('takes three touches for the bot’s next cut, at the median', async () => {
    const el = await mount('mullet', { difficulty: 4 });
    expect(await medianGestures(el, perform, FULL ? 21 : 5)).to.be.at.most(3);
  });

  inChromium('turns and flips the shape to fit a stroke, and cuts only at the tap', async () => {
    const el = await open();
    const cells = cellsFrom('00 10 20 30 40 01');
    await tap(el, 'slot-1');
    await stroke(el, squares, cells);
    expect([cellsInHand(el), el.record.moves]).to.deep.equal([cells, []]);
    await tap(el, 'cell-3-0');
    expect(el.record.moves).to.deep.equal([{ type: 'cut', shape: 1, cells }]);
  });

  inChromium('keeps a shape in hand when the tap that picked it slipped', async () => {
    const el = await open();
    const [x, y] = placeOf(el, 'slot-0');
    await drag(el, 'touch', [x, y], [x + 12, y]);
    expect(byId(el, 'slot-0').ariaPressed).to.equal('true');
  });

  it('reads out the shapes with the position', async () => {
    const el = await open();
    await reach(el, 'slot-0');
    await keys(el, 'r');
    expect(spoken(el)).to.contain('Shape 3. Rows 1 (columns 1 2 3 4 5 6).');
  });

  it('keeps a huge score exact, and inside the HUD', async () => {
    const el = await mount(
      'mullet',
      { difficulty: 4, setup: { plank: plank.slice(1, 5), tray, run: Array(38).fill(3) } },
      280,
    );
    el.play({ type: 'cut', shape: 0, cells: tray[0] });
    const score = find(el, '[part=score]');
    const exact = (3 * 39 * 2 ** 38).toLocaleString('en');
    await waitUntil(() => score.textContent === exact, 'the header counts up to the score', { timeout: 4000 });
    expect(score.scrollWidth).to.be.at.most(score.parentElement.clientWidth);
  });

  it('takes its formula from `scoring`', async () => {
    const el = await open({}, { scoring: ' Squared ' });
    expect([el.scoring, el.state.options]).to.deep.equal(['squared', { scoring: 'squared' }]);
  });
});
