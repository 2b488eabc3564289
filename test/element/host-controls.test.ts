/** A host that has its own header, buttons and colors. */
import { atRest, hover } from '../support/browser.js';
import { expect } from '@open-wc/testing';
import '../../src/puzzles/mackerel/index.js';
import '../../src/puzzles/mako/index.js';
import { sendMouse } from '@web/test-runner-commands';
import {
  botPlays,
  byId,
  click,
  countColors,
  find,
  findAll,
  heard,
  mount,
  picture,
  settled,
} from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';

const ALL = ['start', 'move', 'end', 'change', 'error', 'actions', 'tick', 'restart', 'open'].map(
  (type) => `puzzle-${type}`,
);
const open = (name, attributes) => mount(name, attributes, 360, ALL);
const usable = (actions) => actions.flatMap(({ id, disabled }) => (disabled ? [] : id));

describe('the host’s own controls', () => {
  let clock;
  afterEach(() => (clock = clock?.restore()));

  it('shows the board alone, but still asks its questions and opens its menu', async () => {
    const el = await open('mackerel', { chrome: 'none', setup: { rows: ['red'], cut: 22 } });
    expect([findAll(el, '.button').length, find(el, '[part=board]').offsetHeight]).to.deep.equal([0, el.offsetHeight]);
    for (const [id, card] of [
      ['menu', 'menu'],
      ['close', undefined],
      ['width-6', 'question'],
      ['yes', undefined],
    ]) {
      expect(el.perform(id)).to.equal(true);
      await el.updateComplete;
      expect(find(el, '.card')?.getAttribute('part')).to.equal(card);
    }
    botPlays(el);
    await el.updateComplete;
    expect([find(el, '.card'), el.matches(':state(over)'), heard(el, 'puzzle-open')]).to.deep.equal([
      null,
      true,
      [{ card: 'menu' }],
    ]);
    el.perform('play-again');
    expect(el.matches(':state(over)')).to.equal(false);
  });

  it('lists what the buttons offer, and tells only of a change', async () => {
    const el = await open('mackerel', { practice: '' });
    expect(heard(el, 'puzzle-actions').map(({ actions }) => actions)).to.deep.equal([el.actions]);
    expect(usable(el.actions)).to.have.members(['width-5', 'width-6', 'learn', 'hint', 'help', 'menu']);
    for (const button of findAll(el, '.button'))
      expect([...button.part]).to.deep.equal(['button', `button-${button.dataset.id}`]);
    el.theme = 'dark';
    await el.updateComplete;
    el.perform('width-5');
    await el.updateComplete;
    expect(heard(el, 'puzzle-actions').map(({ actions }) => usable(actions).includes('undo'))).to.deep.equal([
      false,
      true,
    ]);
  });

  it('gives an error for an action that is unknown or disabled, and changes nothing', async () => {
    const el = await open('mackerel');
    const { state } = el;
    expect(['nonsense', 'take', undefined].map((id) => el.perform(id))).to.deep.equal([false, false, false]);
    expect([el.state === state, heard(el, 'puzzle-error').map(({ code }) => code)]).to.deep.equal([
      true,
      Array(3).fill('bad-action'),
    ]);
  });

  it('lets the host cancel the player’s new game, and does not ask about its own', async () => {
    const el = await open('mackerel', { setup: { rows: ['red'], cut: 23 } });
    el.addEventListener('puzzle-restart', (event) => event.preventDefault());
    el.play({ type: 'snip', row: 0 });
    el.perform('play-again');
    expect(el.state.over).to.equal(true);
    el.restart();
    expect([el.state.over, heard(el, 'puzzle-restart').length]).to.deep.equal([false, 1]);
  });

  it('starts, pauses and resumes the clock, and ticks in real seconds', async () => {
    const el = await open('mackerel', { 'time-limit': 5 });
    clock = fakeClock();
    el.startClock();
    clock.tick(2000);
    el.pauseClock();
    clock.tick(9000);
    expect([el.matches(':state(paused)'), el.paused]).to.deep.equal([true, false]);
    el.resumeClock();
    clock.tick(3000);
    expect(heard(el, 'puzzle-tick').map(({ seconds }) => seconds)).to.deep.equal([5, 4, 3, 3, 2, 1, 0]);
    expect(heard(el, 'puzzle-end')).to.have.length(1);
  });

  for (const autopause of ['true', 'false']) {
    it(`plays on from a host’s button, with autopause="${autopause}"`, async () => {
      const el = await open('mako', { autopause, chrome: 'none' });
      const button = Object.assign(document.createElement('button'), {
        textContent: 'Shift',
        onclick: () => el.perform('shift'),
      });
      button.style.cssText = 'position:fixed;left:400px;top:0;width:80px;height:40px';
      el.after(button);
      await click(el, 'slot-0');
      await sendMouse({ type: 'click', position: [440, 20] });
      await settled(el);
      expect([el.state.shifted, el.matches(':state(paused)')]).to.deep.equal([1, false]);
      button.focus();
      expect(el.matches(':state(paused)')).to.equal(autopause === 'true');
    });
  }

  it('takes focus on the board, even before it has been painted', async () => {
    const el = (await open('mako')).parentElement.appendChild(document.createElement('puzzle-mackerel'));
    el.focus();
    expect(el.shadowRoot.activeElement === byId(el, 'spool-0')).to.equal(true);
  });

  it('follows the page’s color-scheme with theme="inherit"', async () => {
    const [el, dark] = [await open('mackerel', { theme: 'inherit' }), await open('mackerel', { theme: 'dark' })];
    el.parentElement.style.colorScheme = 'dark';
    for (let frames = 0; frames < 60 && picture(el) !== picture(dark); frames++) await settled(el);
    expect(picture(el)).to.equal(picture(dark));
  });

  for (const [property, value] of Object.entries({
    card: '#cde',
    texture: '0',
    radius: '0px',
    highlight: '#06f',
    good: '#06f',
  })) {
    it(`paints the board by --puzzle-${property}`, async () => {
      const el = await open('mackerel');
      // What a spool would score is shown while it is pointed at.
      await hover(el, 'spool-3');
      await atRest(el);
      const before = picture(el);
      el.style.setProperty(`--puzzle-${property}`, value);
      for (let frames = 0; frames < 60 && picture(el) === before; frames++) await settled(el);
      expect([picture(el) === before, countColors(el) > 200]).to.deep.equal([false, true]);
    });
  }
});
