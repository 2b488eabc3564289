import { expect } from '@open-wc/testing';
import '../../src/entries/index.js';
import { find, heard, mount, textOf } from '../support/browser.js';
import { finalHash } from '../support/finals.js';

const read = async (path) => (await fetch(new URL(`../fixtures/${path}`, import.meta.url))).text();

describe('released data', () => {
  it('gives the same final states in this engine as in Node, and loads into the elements', async () => {
    for (const [puzzle, { fields, hashes }] of Object.entries(JSON.parse(await read('finals.json')))) {
      const el = await mount(puzzle);
      for (const [name, expected] of Object.entries(hashes)) {
        const text = await read(`records/${name}.json`);
        expect(finalHash(text, fields), name).to.equal(expected);
        el.load(text);
        expect(el.record, name).to.deep.equal({ ...JSON.parse(text), format: 2 });
      }
    }
  });

  it('opens version 1 of storage whole', async () => {
    localStorage.clear();
    for (const entry of Object.entries(JSON.parse(await read('storage-1.json')))) localStorage.setItem(...entry);
    const daily = await mount('mackerel', { persist: 'fixture', seed: 'daily-2027-01-31' });
    expect(textOf(daily, '[part=end]'))
      .to.contain('496 points')
      .and.contain('Best 510 · 2 games played')
      .and.contain('2-day streak');
    const mako = await mount('mako', { persist: 'fixture', seed: null, difficulty: 2, shifts: 3, sound: '' });
    expect(mako.record).to.deep.include({ seed: 'm44e4t', score: -3, assists: ['hint'] });
    find(mako, '[data-id=menu]').click();
    await mako.updateComplete;
    const chosen = [...mako.shadowRoot.querySelectorAll(':checked')].map((input) =>
      input.parentElement.textContent.trim(),
    );
    expect(chosen).to.deep.equal(['Play without the clock', 'Color-blind', '2×']);
    expect([daily, mako].flatMap((el) => heard(el, 'puzzle-error'))).to.be.empty;
    localStorage.clear();
  });
});
