import { expect, fixture } from '@open-wc/testing';
import { dailySeed, mackerel } from '../../src/entries/core.js';
import '../../src/puzzles/mackerel/index.js';
import { PuzzleMako } from '../../src/puzzles/mako/index.js';
import { atRest, byId, click, find, heard, mount, picture, settled } from '../support/browser.js';

const weave = { type: 'weave', spool: 0 };

describe('attributes and properties', () => {
  let warnings;
  const { warn } = console;
  beforeEach(() => {
    warnings = [];
    console.warn = (text) => warnings.push(text);
  });
  afterEach(() => (console.warn = warn));

  it('deals the game that the core deals', async () => {
    const el = await mount('mackerel', { difficulty: 2 });
    expect(el.state).to.deep.equal(mackerel.start({ difficulty: 2, seed: 'harbor' }));
    expect(el.state.tray).to.be.frozen;
  });

  it('reads values as people type them', async () => {
    const el = await mount('mako', {
      difficulty: ' 3 ',
      theme: 'DARK',
      shifts: '5',
      sound: 'False',
      practice: '',
      untimed: 'untimed',
      'animation-speed': '.5',
      seed: ' A ',
    });
    expect([
      el.difficulty,
      el.theme,
      el.shifts,
      el.sound,
      el.practice,
      el.untimed,
      el.animationSpeed,
      el.seed,
    ]).to.deep.equal([3, 'dark', 5, false, true, true, 0.5, 'A']);
    expect(heard(el, 'puzzle-error')).to.be.empty;
  });

  for (const [attribute, value, property, fallback, allowed] of [
    ['difficulty', 'hard', 'difficulty', 1, '1 to 6'],
    ['difficulty', '99', 'difficulty', 6, '1 to 6'],
    ['shifts', '0', 'shifts', 1, '1 to 99'],
    ['theme', 'sepia', 'theme', 'auto', 'light, dark, auto'],
    ['animation-speed', '9', 'animationSpeed', 4, '0.25 to 4'],
    ['paused', 'perhaps', 'paused', false, 'true or false'],
    ['seed', 'x'.repeat(257), 'seed', null, '256'],
    ['setup', '{"blade":', 'setup', null, 'JSON'],
    ['setup', '{"chain":-1}', 'setup', null, 'setup.chain'],
  ]) {
    it(`falls back from ${attribute}="${value.slice(0, 12)}", with one error and one warning`, async () => {
      const el = await mount('mako', { [attribute]: value });
      el.setAttribute(attribute, value);
      await el.updateComplete;
      expect(el[property]).to.equal(fallback);
      expect(heard(el, 'puzzle-error')).to.have.length(1);
      expect(warnings.filter((text) => text.includes(attribute) && text.includes(allowed))).to.have.length(1);
    });
  }

  it('keeps a game in progress through settings that make no sense', async () => {
    const el = await mount('mackerel', { difficulty: 3, setup: { chain: 2 } });
    const { state } = el.play(weave);
    for (const [name, value] of [
      ['setup', { rows: 'many' }],
      ['difficulty', 'banana'],
      ['seed', {}],
    ]) {
      el[name] = value;
      await el.updateComplete;
    }
    expect(el.state).to.equal(state);
    expect(heard(el, 'puzzle-error')).to.have.length(3);
  });

  it('starts one game for many changes, and none for the same values or other settings', async () => {
    const el = await mount('mako', { setup: { chain: 1, hold: 0 } });
    const { state } = el.play({ type: 'shift' });
    Object.assign(el, {
      difficulty: '1',
      seed: 'harbor',
      setup: { hold: 0, chain: 1 },
      theme: 'dark',
      practice: true,
      shifts: 12,
    });
    await el.updateComplete;
    expect(el.state).to.equal(state);
    Object.assign(el, { difficulty: 4, seed: 'other', shifts: 3 });
    await el.updateComplete;
    expect(heard(el, 'puzzle-start').slice(1)).to.deep.equal([
      { puzzle: 'mako', difficulty: 4, seed: 'other', resumed: false },
    ]);
  });

  it('copies a setup on entry', async () => {
    const el = await mount('mackerel');
    const setup = { rows: ['red'] };
    el.setup = setup;
    setup.rows.push('green');
    await el.updateComplete;
    expect(el.record.setup).to.deep.equal({ rows: ['red'] });
  });

  it('takes properties that were set before the tag was defined, over its attributes', async () => {
    const el = await fixture('<late-mako difficulty="2" seed="attribute"><p>Loading</p></late-mako>');
    Object.assign(el, { difficulty: '5', shifts: 2 });
    customElements.define('late-mako', class extends PuzzleMako {});
    await el.updateComplete;
    expect(el.state).to.deep.include({ difficulty: 5, seed: 'attribute', options: { shifts: 2 } });
    expect(el.firstChild.checkVisibility()).to.equal(false);
  });

  it('plays before it is connected, and tells of the start first', () => {
    const el = Object.assign(document.createElement('puzzle-mackerel'), { difficulty: 2 });
    const types = [];
    for (const type of ['puzzle-start', 'puzzle-move']) el.addEventListener(type, () => types.push(type));
    expect(el.play(weave).state.difficulty).to.equal(2);
    expect(types).to.deep.equal(['puzzle-start', 'puzzle-move']);
  });

  it('restarts with the same seed, or a new one if none is set', async () => {
    const [fixed, random] = [await mount('mackerel'), await mount('mackerel', { seed: null })];
    const [first, seed] = [fixed.state, random.state.seed];
    fixed.play(weave);
    for (const el of [fixed, random]) el.restart();
    expect(fixed.state).to.deep.equal(first);
    expect(random.state.seed).to.not.equal(seed);
  });

  it('deals the daily game of the UTC date', async () => {
    const day = () => dailySeed(new Date().toISOString().slice(0, 10));
    const [before, el] = [day(), await mount('mackerel', { seed: 'daily' })];
    expect(el.state.seed).to.be.oneOf([before, day()]);
  });

  it('takes no input while the host has paused it', async () => {
    const el = await mount('mackerel', { paused: '' });
    await click(el, 'spool-0');
    expect(el.play(weave).code).to.equal('paused');
    expect([el.record.moves, find(el, '[data-id=resume]')]).to.deep.equal([[], null]);
    el.paused = false;
    await el.updateComplete;
    expect(heard(el, 'puzzle-change').at(-1)).to.include({ cause: 'resume', paused: false });
  });

  it('lets the player’s menu stand over the host’s palette, until the host changes it', async () => {
    const el = await mount('mackerel', { palette: 'bold' });
    byId(el, 'menu').click();
    await el.updateComplete;
    find(el, 'input[value=blue]').click();
    await el.updateComplete;
    expect(find(el, '.frame')).to.have.class('blue');
    el.palette = 'colorblind';
    await el.updateComplete;
    expect(find(el, '.frame')).to.have.class('colorblind');
  });

  it('repaints the canvas when a custom property changes, in any color notation', async () => {
    const el = await mount('mackerel');
    await atRest(el);
    const before = picture(el);
    el.parentElement.style.setProperty('--puzzle-red', 'oklch(70% 0.2 330)');
    for (let frames = 0; frames < 60 && picture(el) === before; frames++) await settled(el);
    expect(picture(el)).to.not.equal(before);
  });

  it('fits inside a height that it is given', async () => {
    const el = await mount('mackerel', {}, 800);
    el.style.height = '400px';
    await settled(el);
    expect(byId(el, 'more').getBoundingClientRect().bottom).to.be.at.most(el.getBoundingClientRect().top + 400);
  });
});

it('returns to a default when Vue unsets a property, with no error', async () => {
  const el = await mount('mako');
  el.shifts = 3;
  await el.updateComplete;
  el.shifts = 0;
  el.removeAttribute('shifts');
  await el.updateComplete;
  expect([el.state.options.shifts, heard(el, 'puzzle-error')]).to.deep.equal([12, []]);
});
