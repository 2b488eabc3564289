/** No move that the player did not mean, and none while they cannot see the board. */
import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../src/puzzles/mackerel/index.js';
import '../../src/puzzles/mako/index.js';
import '../../src/puzzles/marlin/index.js';
import '../../src/puzzles/mullet/index.js';
import { byId, chord, click, find, focusedId, heard, inChromium, keys, mount, placeOf } from '../support/browser.js';
import { press, reach, settled, spoken, textOf, touch, unhurried } from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';

const made = (el) => el.record.moves.flatMap(({ type }) => (type === 'wait' ? [] : type));

describe('a double press', () => {
  let clock;
  afterEach(() => (clock = clock?.restore()));

  /** The page's clock stands still between the presses but for `gap`, however slow the machine is. */
  async function twice(el, id, gap = 120) {
    const position = placeOf(el, id);
    clock ??= fakeClock();
    for (let presses = 0; presses < 2; presses++) {
      await sendMouse({ type: 'click', position });
      await settled(el);
      clock.tick(gap);
    }
  }

  it('calls one shift, and two deliberate presses call two', async () => {
    const el = await mount('mako', { untimed: '' });
    await twice(el, 'shift');
    expect(el.state.shifted).to.equal(1);
    clock.tick(500);
    await twice(el, 'shift', 450);
    expect(el.state.shifted).to.equal(3);
  });

  it('does not call a shift just after the timer’s', async () => {
    const el = await mount('mako', { 'clock-speed': 1, setup: { timeLeft: 1000 } });
    clock = fakeClock();
    el.startClock();
    clock.tick(1100);
    await settled(el);
    await sendMouse({ type: 'click', position: placeOf(el, 'shift') });
    expect(el.state.shifted).to.equal(1);
  });

  it('on Resume does not drop the piece', async () => {
    const el = await mount('marlin');
    el.startClock();
    el.pauseClock();
    await settled(el);
    await twice(el, 'resume');
    expect([made(el).includes('drop'), el.matches(':state(paused)')]).to.deep.equal([false, false]);
  });

  it('on a lesson’s Next goes one step', async () => {
    const el = await mount('mackerel', { tutorial: '' });
    el.play({ type: 'weave', spool: 1 });
    await settled(el);
    await twice(el, 'lesson-next');
    expect([textOf(el, '[part=lesson] b'), heard(el, 'puzzle-tutorial-end')]).to.deep.equal(['Lesson 2 of 7', []]);
  });

  inChromium('does not press the end card, under reduced motion either', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const el = await mount('mackerel', { target: 1 });
    clock = fakeClock();
    await click(el, find(el, '.target').dataset.twin);
    await settled(el);
    await sendMouse({ type: 'click', position: placeOf(el, 'play-again') });
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(el.state.over).to.equal(true);
  });

  it('leaves quick play on one place alone', async () => {
    const el = await mount('mackerel');
    await twice(el, 'spool-0', 60);
    expect(made(el)).to.deep.equal(['weave', 'weave']);
  });
});

describe('devices', () => {
  it('takes a click with Ctrl as a right click', async () => {
    const el = await mount('mullet');
    await click(el, 'slot-0');
    await sendKeys({ down: 'Control' });
    await click(el, 'cell-2-2');
    await sendKeys({ up: 'Control' });
    expect(made(el)).to.be.empty;
  });

  inChromium('keeps a shape in hand after a press on the tray that slipped', async () => {
    const el = await mount('mullet');
    const [x, y] = placeOf(el, 'slot-1');
    for (const [phase, dx] of [
      ['start', 0],
      ['move', 6],
      ['move', 12],
      ['move', 18],
      ['end', 18],
    ])
      await touch(el, phase, [x + dx - 9, y]);
    expect(byId(el, 'slot-1').ariaPressed).to.equal('true');
  });

  it('turns a piece once for a trackpad’s flick, and once for each notch of a wheel', async () => {
    const el = await mount('marlin', { difficulty: 2 });
    el.startClock();
    const turnsFor = (steps) => {
      const before = made(el).length;
      for (const deltaY of steps)
        byId(el, 'table').dispatchEvent(new WheelEvent('wheel', { deltaY, bubbles: true, cancelable: true }));
      return made(el).length - before;
    };
    expect(turnsFor([2, 9, 30, 55, 80, 96, 96, 90, 84, 77, 70, 64, 58, 52, 40, 25, 10, 3])).to.equal(1);
    await unhurried();
    expect(turnsFor([100, 100, 100])).to.equal(3);
  });
});

describe('keys', () => {
  const type = (el, init) => {
    for (const phase of ['keydown', 'keyup'])
      el.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent(phase, { bubbles: true, ...init }));
    return el.updateComplete;
  };

  it('gives Space to the hammer that the keyboard has come to', async () => {
    const el = await mount('mako', { untimed: '' });
    await reach(el, 'slot-1');
    await keys(el, 'Space');
    expect([made(el), byId(el, 'slot-1').ariaPressed]).to.deep.equal([[], 'true']);
  });

  it('does not take the Shift of Alt+Shift, in either order', async () => {
    const el = await mount('marlin', { untimed: '' });
    await reach(el, 'table');
    await chord(el, 'Alt', 'Shift');
    await chord(el, 'Shift', 'Alt');
    expect(made(el)).to.be.empty;
  });

  it('reads shortcuts on French, Russian and Arabic layouts', async () => {
    const el = await mount('mackerel');
    el.focus();
    await type(el, { key: '(', code: 'Digit5' });
    expect(el.state.width).to.equal(5);
    await type(el, { key: 'к', code: 'KeyR' });
    expect(spoken(el)).to.contain('Score 0.');
    await type(el, { key: '؟', code: 'Slash', shiftKey: true });
    expect(find(el, '[part=help]')).to.not.equal(null);
  });

  it('steers again as soon as the menu is closed by keyboard', async () => {
    const el = await mount('marlin');
    await reach(el, 'table');
    await keys(el, 'ArrowLeft');
    await press(el, 'keys', 'menu');
    await keys(el, 'Escape', 'ArrowRight');
    expect([focusedId(el), made(el)]).to.deep.equal(['table', ['slide', 'slide']]);
  });
});

describe('speech', () => {
  it('tells of the end when asked, of a replay’s start and end, and of a new game', async () => {
    const el = await mount('mackerel', { setup: { rows: ['red'], cut: 23 } });
    el.focus();
    el.play({ type: 'snip', row: 0 });
    await settled(el);
    await keys(el, 'r');
    expect(spoken(el)).to.contain('Score 4. Game over');
    for (const [id, words] of [
      ['replay', 'A replay of 1 move.'],
      ['replay-forward', 'The replay has ended.'],
      ['close', 'Back in your game.'],
      ['play-again', 'A new game has begun.'],
    ]) {
      el.perform(id);
      await el.updateComplete;
      expect(spoken(el)).to.contain(words);
    }
  });
});
