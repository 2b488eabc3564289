/** No move that the player did not mean, and none while they cannot see the board. */
import { expect } from '@open-wc/testing';
import { emulateMedia, sendKeys, sendMouse } from '@web/test-runner-commands';
import '../../src/puzzles/mackerel/index.js';
import '../../src/puzzles/mako/index.js';
import '../../src/puzzles/marlin/index.js';
import '../../src/puzzles/mullet/index.js';
import { byId, chord, click, find, focusedId, heard, inChromium, keys, mount, placeOf } from '../support/browser.js';
import { press, reach, settled, spoken, textOf, touch } from '../support/browser.js';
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
    clock.tick(1400);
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

  it('does not weave the spool that has just been dealt, and leaves quick play on other places alone', async () => {
    const el = await mount('mackerel');
    await twice(el, 'spool-0', 60);
    expect(made(el)).to.deep.equal(['weave']);
    for (const id of ['spool-1', 'spool-2']) await sendMouse({ type: 'click', position: placeOf(el, id) });
    expect(made(el)).to.deep.equal(['weave', 'weave', 'weave']);
  });

  it('on Undo takes back two actions, since Undo stays in its place', async () => {
    const el = await mount('mackerel', { practice: '' });
    for (let moves = 0; moves < 2; moves++) el.play({ type: 'weave', spool: 0 });
    await settled(el);
    await twice(el, 'undo');
    await twice(el, 'undo');
    expect(
      heard(el, 'puzzle-change')
        .map(({ cause }) => cause)
        .slice(3),
    ).to.deep.equal(['undo', 'undo']);
  });

  it('does not drop the next piece just after one has landed, by a button or a key, but steers it', async () => {
    const el = await mount('marlin');
    clock = fakeClock();
    el.startClock();
    while (!el.state.board[0].some(Boolean)) clock.tick(20);
    clock.tick(140);
    await settled(el);
    await sendMouse({ type: 'click', position: placeOf(el, 'drop') });
    await keys(el, 'Space');
    expect(made(el)).to.deep.equal([]);
    clock.tick(500);
    await keys(el, 'ArrowLeft', 'Space');
    expect(made(el)).to.deep.equal(['slide', 'drop']);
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
    const turnsFor = (steps, time) => {
      const before = made(el).length;
      for (const deltaY of steps) {
        const event = new WheelEvent('wheel', { deltaY, bubbles: true, cancelable: true });
        byId(el, 'table').dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
      }
      return made(el).length - before;
    };
    expect(turnsFor([2, 9, 30, 55, 80, 96, 96, 90, 84, 77, 70, 64, 58, 52, 40, 25, 10, 3], 1000)).to.equal(1);
    expect(turnsFor([100, 100, 100], 2000)).to.equal(3);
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

  it('keeps from the page the keys that work a card or a replay, and no others', async () => {
    const el = await mount('mackerel', { picker: '' });
    const reached = [];
    for (const phase of ['keydown', 'keyup']) el.parentElement.addEventListener(phase, ({ key }) => reached.push(key));
    el.play({ type: 'weave', spool: 0 });
    el.perform('menu');
    await settled(el);
    find(el, 'input[value=classic]').focus();
    await keys(el, 'ArrowDown', 'Space', 'PageDown', 'Escape');
    expect(find(el, '.frame')).to.have.class('bold');
    el.replay(el.record);
    await settled(el);
    find(el, '[type=range]').focus();
    await keys(el, 'ArrowRight', 'Home');
    byId(el, 'close').focus();
    await keys(el, 'Enter', 'q');
    expect([reached, find(el, '[part=replay]')]).to.deep.equal([['q', 'q'], null]);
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
