import { expect } from '@open-wc/testing';
import { verify } from '../../src/entries/core.js';
import '../../src/puzzles/mako/index.js';
import { byId, click, find, heard, keys, mount, settled } from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';

describe('the clock', () => {
  let el, clock;
  const spent = () => 50_000 - el.state.timeLeft;
  const covered = () => !find(el, 'canvas').checkVisibility({ visibilityProperty: true });
  beforeEach(async () => {
    el = await mount('mako', { practice: '', 'clock-speed': 1 });
    clock = fakeClock();
  });
  afterEach(() => clock.restore());

  it('starts with the first action, and its game replays exactly', async () => {
    clock.tick(5000);
    expect([spent(), clock.pending]).to.deep.equal([0, 0]);
    await click(el, 'slot-0');
    clock.tick(2345);
    await keys(el, 'ArrowUp', 'Enter');
    expect(el.record.moves.map(({ type, ms }) => ms ?? type)).to.deep.equal([2345, 'strike']);
    clock.tick(50_000 * 12);
    expect(verify(heard(el, 'puzzle-end')[0].record).state).to.deep.equal(el.state);
    expect(clock.pending).to.equal(0);
  });

  const stops = {
    'the player pauses': [() => keys(el, 'p'), () => click(el, 'resume')],
    'the host pauses': [() => (el.paused = true), () => (el.paused = false)],
    'the menu is open': [() => click(el, 'menu'), () => keys(el, 'Escape')],
    'focus has left': [() => el.shadowRoot.activeElement.blur(), () => click(el, 'resume')],
    'it is off screen': [
      () => (el.style.marginTop = '3000px'),
      async () => {
        el.style.marginTop = '';
        for (let frames = 0; frames < 3; frames++) await settled(el);
        await keys(el, 'ArrowUp');
      },
    ],
  };
  for (const [when, [stop, resume]] of Object.entries(stops)) {
    it(`stops, with the board covered, while ${when}`, async () => {
      await click(el, 'slot-0');
      clock.tick(1500);
      await stop();
      for (let frames = 0; frames < 3; frames++) await settled(el);
      clock.tick(60_000);
      expect([spent(), clock.pending, covered()]).to.deep.equal([1500, 0, true]);
      await resume();
      await settled(el);
      clock.tick(500);
      expect([spent(), covered()]).to.deep.equal([2000, false]);
    });
  }

  it('stops while detached', async () => {
    await click(el, 'slot-0');
    clock.tick(700);
    el.remove();
    clock.tick(60_000);
    expect([spent(), clock.pending]).to.deep.equal([700, 0]);
  });

  it('tells the host of a pause and a resume', async () => {
    await click(el, 'slot-0');
    await keys(el, 'p', 'p');
    expect(heard(el, 'puzzle-change').map(({ cause, paused }) => `${cause} ${paused}`)).to.deep.equal([
      'start false',
      'pause true',
      'resume false',
    ]);
  });

  it('stands still when the player turns it off, which they are asked about first, and the record says so', async () => {
    await click(el, 'slot-0');
    clock.tick(300);
    await keys(el, 'ArrowUp', 'Enter');
    await click(el, 'menu');
    find(el, 'input[type=checkbox]').click();
    await settled(el);
    expect(el.record.assists).to.deep.equal([]);
    byId(el, 'yes').click();
    await settled(el);
    clock.tick(60_000);
    expect([spent(), el.record.assists]).to.deep.equal([300, ['untimed']]);
  });

  it('undoes a strike with the time that it took, and waits for the next action', async () => {
    const { state } = el;
    await click(el, 'slot-0');
    clock.tick(4000);
    await keys(el, 'ArrowUp', 'Enter');
    clock.tick(3000);
    el.undo();
    clock.tick(9000);
    expect([el.state, el.record.moves]).to.deep.equal([state, []]);
  });
});
