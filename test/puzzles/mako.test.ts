import { expect } from '@open-wc/testing';
import { cellsFrom } from '../../src/core/grid.js';
import { formKey, triangles } from '../../src/core/lattice.js';
import '../../src/puzzles/mako/index.js';
import { byId, click, find, focusedId, FULL, hover, inChromium, keys, mount, placeOf } from '../support/browser.js';
import { press, reach, settled, spoken, tap, textOf, touch, unhurried, withOtherButtons } from '../support/browser.js';
import { cellsInHand, lay, medianGestures, middleOf, stroke } from '../support/hand.js';
import { describePuzzle } from '../support/puzzle-contract.js';

async function perform(el, device, [move]) {
  if (move.type === 'strike') return lay(el, device, triangles, move.slot, move.cells);
  await unhurried();
  await press(el, device, 'shift');
}

describePuzzle('mako', { perform, short: { shifts: 1 } });

describe('<puzzle-mako>', () => {
  const three = cellsFrom('21 22 23');
  const slots = [{ kind: 'hammer', cells: three }, { kind: 'bellows' }, { kind: 'hammer', cells: cellsFrom('00') }];
  const blade = ['CCCC', 'CCCC', 'CCHC', 'CCSC', 'JCCC', ...Array(19).fill('CCCC')];
  const open = (setup, width) => mount('mako', { untimed: '', setup: { blade, slots, ...setup } }, width);
  const openWide = (setup) => open(setup, 900);

  it('previews what the cells would become, and how many would then be left to cool', async () => {
    const el = await openWide();
    await click(el, 'slot-0');
    await hover(el, middleOf(el, three));
    expect(textOf(el, '[part=status]')).to.equal('Strike −1: makes 1 cool, 1 hot, 1 scaled. 3 left to cool.');
  });

  it('leaves the cells that would not change out of a preview', async () => {
    const el = await openWide();
    await click(el, 'slot-1');
    await hover(el, middleOf(el, cellsFrom('01 31 04 34')));
    expect(textOf(el, '[part=status]')).to.match(/^Strike −1: makes 14 hot\./);
  });

  it('refuses junk and a locked slot, and says why', async () => {
    const el = await openWide({ disabled: 0 });
    await click(el, 'slot-0');
    expect(textOf(el, '[part=status]')).to.contain('out of use');
    await click(el, 'slot-2');
    await hover(el, 'cell-0-4');
    await click(el, 'cell-0-4');
    expect(textOf(el, '[part=status]')).to.equal('A hammer cannot strike junk.');
    expect(el.record.moves).to.be.empty;
  });

  it('turns with the side arrows while the mouse steers, and moves with them otherwise', async () => {
    const el = await open();
    const form = () => formKey(triangles, cellsInHand(el));
    await click(el, 'slot-0');
    await hover(el, 'cell-1-6');
    const upright = form();
    await keys(el, 'ArrowRight');
    const turned = form();
    await keys(el, 'ArrowUp', 'ArrowRight');
    expect(turned).to.not.equal(upright);
    expect(form()).to.equal(turned);
  });

  withOtherButtons('calls the shift with Space and with the middle button', async () => {
    const el = await open();
    await reach(el, 'cell-0-0');
    await unhurried();
    await keys(el, 'Space');
    await unhurried();
    await click(el, 'cell-1-6', 'middle');
    expect(el.state.shifted).to.equal(2);
  });

  it('lays the bellows at any height', async () => {
    const el = await open();
    await lay(
      el,
      'keys',
      triangles,
      1,
      [1, 2, 3, 4].flatMap((y) => [0, 1, 2, 3].map((x) => [x, y])),
    );
    expect(el.state.blade.slice(0, 4)).to.deep.equal(['CCCC', 'HHHH', 'HHHH', 'HHHH']);
  });

  it('lies on its side to fill a wide container', async () => {
    const el = await openWide();
    const [[near], [far]] = [[[0, 0]], [[0, 23]]].map((cells) => middleOf(el, cells));
    expect(far - near).to.be.above(600);
  });

  it('steps through every row of the wide blade, and says which are scored', async () => {
    const el = await openWide();
    byId(el, 'cell-1-4').focus();
    await keys(el, 'ArrowRight');
    expect([focusedId(el), byId(el, 'cell-1-5').ariaLabel.endsWith('scored next')]).to.deep.equal(['cell-1-5', true]);
    await keys(el, 'ArrowRight');
    expect([focusedId(el), byId(el, 'cell-1-6').ariaLabel.endsWith('past the line')]).to.deep.equal(['cell-1-6', true]);
    await keys(el, 'r');
    expect(spoken(el)).to.contain('Rows 1 to 6 are scored');
  });

  it('picks up a focused hammer with Space, and does not shift', async () => {
    const el = await open();
    await reach(el, 'slot-0');
    await unhurried();
    await keys(el, 'Space');
    expect([byId(el, 'slot-0').ariaPressed, el.state.shifted]).to.deep.equal(['true', 0]);
  });

  it('gives the time and the tongs in real seconds, and promises no clock in untimed play', async () => {
    const setup = { blade, slots: [{ kind: 'tongs' }, slots[0], slots[2]] };
    const el = await mount('mako', { setup }, 900);
    expect(textOf(el, '.frame')).to.contain('125 s');
    await click(el, 'slot-0');
    expect(spoken(el)).to.contain('holds the clock for 15 seconds');
    el.untimed = true;
    await keys(el, 'ArrowUp');
    expect(spoken(el)).to.contain('this game has no clock');
  });

  it('gives the 24 scored cells 15% of a phone’s screen', async () => {
    const el = await open();
    el.style.cssText = 'height:740px';
    await settled(el);
    await settled(el);
    // Two rows make one side of a triangle.
    const side = middleOf(el, [[0, 0]])[1] - middleOf(el, [[0, 2]])[1];
    const area = (24 * side ** 2 * Math.sqrt(3)) / 4;
    expect(area / (el.offsetWidth * el.offsetHeight)).to.be.at.least(0.15);
  });

  inChromium('takes three touches for the bot’s next strike, at the median', async () => {
    const el = await mount('mako', { difficulty: 3, untimed: '' });
    expect(await medianGestures(el, perform, FULL ? 21 : 5)).to.be.at.most(3);
  });

  inChromium('reaches the far rows by the strip, and comes back to the point after the strike', async () => {
    const el = await open();
    const home = placeOf(el, 'cell-0-0');
    const cells = cellsFrom('21 22 23').map(([x, y]) => [x, y + 20]);
    await lay(el, 'touch', triangles, 0, cells);
    expect(el.record.moves).to.deep.equal([{ type: 'strike', slot: 0, cells }]);
    expect(placeOf(el, 'cell-0-0')).to.deep.equal(home);
  });

  inChromium('only aims with a tap on a hammer that was not aimed yet, or not since the blade moved', async () => {
    const el = await open({ blade: Array(24).fill('CCCC') });
    await tap(el, 'slot-0');
    await tap(el, middleOf(el, [cellsInHand(el)[0]]));
    await stroke(el, triangles, three);
    el.play({ type: 'shift' });
    await unhurried();
    await touch(el, 'start', 'cell-2-2');
    await touch(el, 'end', 'cell-2-2');
    expect(el.record.moves).to.deep.equal([{ type: 'shift' }]);
  });

  inChromium('keeps arrow buttons behind More', async () => {
    const el = await open();
    await tap(el, 'slot-2');
    await tap(el, 'cell-1-6');
    expect(!!find(el, '[data-id=up]')).to.equal(false);
    await press(el, 'mouse', 'up');
    expect(cellsInHand(el)).to.deep.equal([[1, 7]]);
    expect(el.record.moves).to.be.empty;
  });
});
