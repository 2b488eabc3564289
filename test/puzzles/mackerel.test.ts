import { expect } from '@open-wc/testing';
import '../../src/puzzles/mackerel/index.js';
import { atRest, byId, click, findAll, focusedId, heard, hover, inChromium, keys, mount } from '../support/browser.js';
import { chord, find, picture, press, reach, tap, textOf, touch } from '../support/browser.js';
import { describePuzzle } from '../support/puzzle-contract.js';

async function perform(el, device, [move], state) {
  const row = `row-${move.row}`;
  const ids = {
    weave: [`spool-${move.spool}`],
    splice: [`bead-${move.bead}`, `spool-${move.first}`, `spool-${move.second}`],
    take: [row],
    snip: device === 'touch' ? ['scissors', row, row] : ['scissors', row],
    resize: state.partial || state.rows.length ? [`width-${move.width}`, 'yes'] : [`width-${move.width}`],
  };
  for (const id of ids[move.type]) await press(el, device, id);
}

describePuzzle('mackerel', { perform, short: { setup: { cut: 20 } } });

describe('<puzzle-mackerel>', () => {
  const tray = [5, 10, 7, 3, 12, 6, 9, 4, 11, 5, 8, 6].map((length, i) => ({ color: i % 2 ? 'red' : 'green', length }));
  const open = (setup) => mount('mackerel', { difficulty: 2, setup: { tray, ...setup } });

  it('has its spools as parts, in tray order, and one click weaves one', async () => {
    const el = await open();
    const spools = findAll(el, '[part=spool]');
    expect(spools.map((spool) => spool.ariaLabel.split(':')[0])).to.deep.equal(
      tray.map((s) => `${s.color} ${s.length}`),
    );
    spools[1].click();
    expect(el.record.moves).to.deep.equal([{ type: 'weave', spool: 1 }]);
  });

  it('previews a spool on the loom and in words', async () => {
    const el = await open({ chain: 2 });
    const before = picture(el);
    await hover(el, 'spool-0');
    await atRest(el);
    expect(textOf(el, '[part=status]')).to.equal('Green 5: ends the row exactly: a Triple for 20 points');
    expect(picture(el)).to.not.equal(before);
  });

  it('says why a bead refuses a spool, and puts the bead back on Escape', async () => {
    const el = await open({ beads: ['red'] });
    await click(el, 'bead-0');
    await click(el, 'spool-0');
    expect(textOf(el, '[part=status]')).to.match(/its own color/);
    await keys(el, 'Escape');
    expect(byId(el, 'bead-0').ariaPressed).to.equal('false');
    expect(el.record.moves).to.be.empty;
  });

  it('asks before a change of width wastes thread', async () => {
    const el = await open({ rows: ['red'] });
    await reach(el, 'spool-2');
    await keys(el, '6');
    expect(textOf(el, '[part=question]')).to.contain('−8');
    await keys(el, 'Escape');
    expect([el.state.width, focusedId(el)]).to.deep.equal([4, 'spool-2']);
    await keys(el, '6');
    await press(el, 'keys', 'yes');
    expect([el.state.width, el.score]).to.deep.equal([6, -8]);
  });

  it('aims afresh when another row is clicked after “Press that row again”', async () => {
    const el = await open({ rows: ['red', 'green', 'red'] });
    await click(el, 'row-0');
    await click(el, 'row-2');
    expect(el.record.moves).to.be.empty;
    await click(el, 'snip');
    expect(el.record.moves).to.deep.equal([{ type: 'snip', row: 2 }]);
  });

  inChromium('only shows a spool that is held, and weaves it at the next tap', async () => {
    const el = await open();
    await touch(el, 'start', 'spool-1');
    await touch(el, 'end', 'spool-1', 600);
    expect([el.record.moves, textOf(el, '[part=status]')]).to.deep.equal([
      [],
      'Red 10: ends the row exactly, for 12 points',
    ]);
    await tap(el, 'spool-1');
    expect(el.score).to.equal(12);
  });

  it('keeps the advice for a step under way in front of a tip', async () => {
    const el = await open({ beads: ['wild'] });
    await click(el, 'spool-0');
    expect(textOf(el, '[part=advice]')).to.contain('A bead!');
    await click(el, 'bead-0');
    expect(textOf(el, '[part=advice]')).to.equal('Pick the first of two spools to join.');
  });

  it('drops its question when the position is undone', async () => {
    const el = await mount('mackerel', { practice: '', setup: { tray } });
    await press(el, 'keys', 'spool-0');
    await keys(el, '6');
    await chord(el, 'Control', 'z');
    expect([!!find(el, '[part=question]'), el.state.width]).to.deep.equal([false, 4]);
  });

  inChromium('cuts on the second tap of a row, never the first', async () => {
    const el = await open({ rows: ['red', 'green', 'red'] });
    await tap(el, 'row-0');
    await tap(el, 'row-1');
    expect(heard(el, 'puzzle-move')).to.be.empty;
    await tap(el, 'row-1');
    expect(el.state.rows).to.deep.equal(['red']);
  });
});
