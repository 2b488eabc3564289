import { expect } from '@open-wc/testing';
import '../../src/puzzles/mackerel/index.js';
import { botPlays, byId, find, heard, mount, textOf } from '../support/browser.js';

const weave = { type: 'weave', spool: 0 };
const ending = { rows: ['red', 'red'], cut: 23 };
const open = (attributes) => mount('mackerel', { persist: 'club', ...attributes });
const stored = (kind) => Object.keys(localStorage).filter((key) => key.includes(kind));

async function finish(attributes) {
  const el = await open({ setup: ending, ...attributes });
  el.restart();
  el.play({ type: 'snip', row: 0 });
  await el.updateComplete;
  return el;
}

describe('persist', () => {
  beforeEach(() => localStorage.clear());

  it('stores nothing without the attribute', async () => {
    botPlays(await mount('mackerel'));
    expect(localStorage.length).to.equal(0);
  });

  it('resumes after every move, also with a random seed', async () => {
    const el = await open({ seed: null });
    for (let moves = 0; moves < 3; moves++) {
      el.play(weave);
      const again = await open({ seed: null });
      expect(again.state).to.deep.equal(el.state);
      expect(heard(again, 'puzzle-start')[0].resumed).to.equal(true);
    }
    el.restart();
    expect((await open({ seed: null })).state).to.deep.equal(el.state);
  });

  it('keeps games apart by key, level, seed and setup', async () => {
    (await open()).play(weave);
    for (const other of [
      { persist: 'club:' },
      { persist: '' },
      { difficulty: 2 },
      { seed: 'x' },
      { setup: { chain: 1 } },
    ]) {
      expect((await open(other)).record.moves).to.be.empty;
    }
  });

  it('lets a stale copy catch up with the other, in place of its own move', async () => {
    const [one, two] = [await open(), await open()];
    botPlays(one, 3);
    expect(two.play(weave).code).to.equal('caught-up');
    expect([two.state, (await open()).state]).to.deep.equal([one.state, one.state]);
  });

  it('gives two elements with a bare `persist` a save each, and the first the path’s own', async () => {
    const pair = async () => [await open({ persist: '' }), await open({ persist: '' })];
    const before = await pair();
    before.forEach((el, index) => botPlays(el, index + 1));
    for (const el of before) el.remove();
    expect((await pair()).map(({ record }) => record.moves.length)).to.deep.equal([1, 2]);
    expect(stored(':game:').filter((key) => !key.includes('~'))).to.have.length(1);
  });

  it('resumes a finished game on its end card, with merged scores', async () => {
    await finish({ seed: 'a', setup: { ...ending, width: 4 } });
    await finish({ seed: 'b' });
    await finish({ seed: 'c' });
    const el = await open({ seed: 'c', setup: ending });
    expect(textOf(el, '[part=end]')).to.contain('Best 8 · 2 games played');
    expect(heard(el, 'puzzle-end')).to.be.empty;
  });

  it('counts a streak of daily games, and starts again after a gap', async () => {
    const streaks = [];
    for (const day of ['2025-02-27', '2025-02-28', '2025-02-28', '2025-03-01', '2025-03-03']) {
      streaks.push(/(\d+)-day streak/.exec(textOf(await finish({ seed: `daily-${day}` }), '[part=end]'))[1]);
    }
    expect(streaks.join()).to.equal('1,2,2,3,1');
  });

  it('keeps the player’s settings', async () => {
    const el = await open();
    byId(el, 'menu').click();
    await el.updateComplete;
    find(el, 'input[value=colorblind]').click();
    expect(find(await open({ palette: 'bold' }), '.frame')).to.have.class('colorblind');
  });

  for (const garbage of [
    '{"version":1,"at":5,"record":{"format":1}}',
    '{"version":3,"future":true}',
    'null',
    '<html>',
  ]) {
    it(`keeps aside what it cannot read: ${garbage}`, async () => {
      await finish();
      const keys = Object.keys(localStorage);
      for (const key of keys) localStorage.setItem(key, garbage);
      const el = await finish();
      expect(el.state.over).to.equal(true);
      expect(stored('unreadable').map((key) => localStorage.getItem(key))).to.deep.equal(keys.map(() => garbage));
      expect(heard(el, 'puzzle-error')[0].code).to.equal('unreadable-save');
    });
  }

  it('plays on when storage is full, says so once, and overwrites nothing that it could not set aside', async () => {
    (await open()).play(weave);
    const [key] = stored(':game:');
    localStorage.setItem(key, 'garbage');
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (name, value) {
      if (name !== key) throw new DOMException('Full', 'QuotaExceededError');
      setItem.call(this, name, value);
    };
    try {
      const el = await open();
      botPlays(el, 3);
      expect([el.record.moves.length, localStorage.getItem(key)]).to.deep.equal([3, 'garbage']);
      expect(heard(el, 'puzzle-error').map(({ code }) => code)).to.deep.equal(['storage']);
      await el.updateComplete;
      expect(textOf(el, '[part=status]')).to.contain('cannot be saved');
    } finally {
      Storage.prototype.setItem = setItem;
    }
  });
});
