import { expect } from '@open-wc/testing';
import { cellsFrom } from '../../src/core/grid.js';
import { formKey, triangles } from '../../src/core/lattice.js';
import '../../src/puzzles/mako/index.js';
import {
  click,
  find,
  hover,
  inChromium,
  keys,
  mount,
  press,
  reach,
  tap,
  textOf,
  withOtherButtons,
} from '../support/browser.js';
import { cellsInHand, lay, middleOf } from '../support/hand.js';
import { describePuzzle } from '../support/puzzle-contract.js';

describePuzzle('mako', {
  perform: (el, device, [move]) =>
    move.type === 'shift' ? press(el, device, 'shift') : lay(el, device, triangles, move.slot, move.cells),
  short: { shifts: 1 },
});

describe('<puzzle-mako>', () => {
  const three = cellsFrom('21 22 23');
  const slots = [{ kind: 'hammer', cells: three }, { kind: 'bellows' }, { kind: 'hammer', cells: cellsFrom('00') }];
  const blade = ['CCCC', 'CCCC', 'CCHC', 'CCSC', 'JCCC', ...Array(19).fill('CCCC')];
  const open = (setup, width) => mount('mako', { untimed: '', setup: { blade, slots, ...setup } }, width);

  it('previews what the cells would become, and what the shift would then be worth', async () => {
    const el = await open();
    await click(el, 'slot-0');
    await hover(el, middleOf(el, three));
    expect(textOf(el, '[part=status]')).to.equal('Strike −1: makes 1 cool, 1 hot, 1 scaled. Next shift +6.');
  });

  it('leaves the cells that would not change out of a preview', async () => {
    const el = await open();
    await click(el, 'slot-1');
    await hover(el, middleOf(el, cellsFrom('01 31 04 34')));
    expect(textOf(el, '[part=status]')).to.match(/^Strike −1: makes 14 hot\./);
  });

  it('refuses junk and a locked slot, and says why', async () => {
    const el = await open({ disabled: 0 });
    await click(el, 'slot-0');
    expect(textOf(el, '[part=status]')).to.contain('out of use');
    await click(el, 'slot-2');
    await click(el, 'cell-0-4');
    expect(textOf(el, '[part=status]')).to.equal('A hammer cannot strike junk.');
    expect(el.record.moves).to.be.empty;
  });

  it('turns with the side arrows while the mouse steers, and moves with them otherwise', async () => {
    const el = await open();
    const form = () => formKey(triangles, cellsInHand(el));
    await click(el, 'slot-0');
    await hover(el, 'cell-1-10');
    const upright = form();
    await keys(el, 'ArrowRight');
    const turned = form();
    await keys(el, 'ArrowUp', 'ArrowRight');
    expect(turned).to.not.equal(upright);
    expect(form()).to.equal(turned);
  });

  withOtherButtons('calls the shift with Space and with the middle button', async () => {
    const el = await open();
    await reach(el, 'slot-0');
    await keys(el, 'Space');
    await click(el, 'cell-1-10', 'middle');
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
    const el = await open({}, 900);
    const [[near], [far]] = [[[0, 0]], [[0, 23]]].map((cells) => middleOf(el, cells));
    expect(far - near).to.be.above(600);
    expect(!!find(el, '[data-id=up]')).to.equal(false);
  });

  inChromium('offers arrow buttons where the cells are small', async () => {
    const el = await open();
    await tap(el, 'slot-2');
    await tap(el, 'cell-1-10');
    await tap(el, 'up');
    expect(cellsInHand(el)).to.deep.equal([[1, 11]]);
    expect(el.record.moves).to.be.empty;
  });
});
