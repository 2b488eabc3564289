import { expect } from '@open-wc/testing';
import { inspect } from '../../src/entries/core.js';
import { registerLocale } from '../../src/entries/index.js';
import {
  botPlays,
  chord,
  click,
  find,
  findAll,
  heard,
  keys,
  mount,
  press,
  reach,
  settled,
  textOf,
} from '../support/browser.js';
import { fakeClock } from '../support/fake-clock.js';

describe('practice', () => {
  it('is not offered without the attribute', async () => {
    const el = await mount('mackerel');
    botPlays(el, 1);
    expect([el.undo(), el.redo(), el.showHint(), el.record.assists]).to.deep.equal([false, false, false, []]);
  });

  it('undoes and redoes with the usual keys, and a new move drops what was undone', async () => {
    const el = await mount('mackerel', { practice: '' });
    await press(el, 'keys', 'spool-0');
    const { state } = el;
    await keys(el, 'Enter');
    const later = el.state;
    await chord(el, 'Control', 'z');
    expect([el.state, el.record.moves.length]).to.deep.equal([state, 1]);
    await chord(el, 'Control', 'y');
    expect(el.state).to.equal(later);
    el.undo();
    el.play({ type: 'weave', spool: 5 });
    expect(el.redo()).to.equal(false);
    expect(
      heard(el, 'puzzle-change')
        .map(({ cause }) => cause)
        .slice(-4),
    ).to.deep.equal(['undo', 'redo', 'undo', 'move']);
    expect(inspect(el.record).assists).to.deep.equal(['undo']);
  });

  it('undoes into a loaded game, and the end card names the assists', async () => {
    const el = await mount('mackerel', { practice: '' });
    el.showHint();
    botPlays(el);
    el.load(el.record);
    expect(el.undo()).to.equal(true);
    botPlays(el);
    await el.updateComplete;
    expect(textOf(el, '[part=end]')).to.match(/Assisted: (hints, undo|undo, hints)/);
  });
});

describe('tips and the lesson', () => {
  it('shows a tip once, when its thing first appears', async () => {
    const el = await mount('mackerel', { setup: { beads: ['wild'] } });
    const advice = async () => {
      el.restart();
      await click(el, 'spool-0');
      return textOf(el, '[part=advice]');
    };
    expect(await advice()).to.contain('A bead!');
    expect(await advice()).to.not.contain('A bead!');
  });

  it('explains a wrong move and takes it back, and can be skipped', async () => {
    const el = await mount('mackerel');
    await click(el, 'menu');
    await click(el, 'lesson');
    el.heard.length = 0;
    await click(el, 'spool-0');
    expect(textOf(el, '[part=lesson] p')).to.contain('would not end at the edge');
    expect(findAll(el, '[part=row]')).to.be.empty;
    await press(el, 'keys', 'lesson-skip');
    expect(el.heard).to.deep.equal([{ type: 'puzzle-tutorial-end', detail: { completed: false } }]);
    expect(el.shadowRoot.activeElement).to.not.equal(null);
  });

  it('has pictures in how to play, and the controls of the device in use', async () => {
    const el = await mount('mackerel');
    await reach(el, 'spool-1');
    await keys(el, '?');
    for (const canvas of findAll(el, '[data-topic]')) {
      expect(new Set(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data).size).to.be.above(
        100,
      );
    }
    expect(textOf(el, '[part=help]')).to.contain('Keyboard').and.not.contain('Mouse');
  });
});

describe('replays', () => {
  let clock;
  afterEach(() => clock?.restore());

  it('plays, pauses, steps and scrubs, read-only and without events, and closes to the game', async () => {
    const source = await mount('mackerel', { seed: 'watched' });
    botPlays(source);
    const { record } = source;
    const scores = heard(source, 'puzzle-change').map(({ score }) => score.toLocaleString('en').replace('-', '−'));
    const el = await mount('mackerel');
    const { state } = el;
    const at = () => find(el, 'input[type=range]').valueAsNumber;
    el.heard.length = 0;
    expect(el.replay(record).ok).to.equal(true);
    await settled(el);
    await click(el, 'spool-0');
    expect(el.play({ type: 'weave', spool: 0 }).code).to.equal('replaying');
    for (const id of ['replay-forward', 'replay-forward', 'replay-back']) await click(el, id);
    expect(at()).to.equal(1);

    clock = fakeClock();
    await click(el, 'replay-speed');
    await click(el, 'replay-play');
    clock.tick(3000);
    await click(el, 'replay-pause');
    const reached = at();
    clock.tick(3000);
    await el.updateComplete;
    expect(at()).to.equal(reached).and.be.above(5);
    for (const position of [record.moves.length, 21, 0]) {
      Object.assign(find(el, 'input[type=range]'), { value: position }).dispatchEvent(new Event('input'));
      await el.updateComplete;
      expect(textOf(el, '[part=score]')).to.equal(scores[position]);
    }
    await click(el, 'close');
    expect([el.heard, el.state, !!find(el, '[part=replay]')]).to.deep.equal([[], state, false]);
  });

  it('refuses a bad record, and shows the game as before', async () => {
    const el = await mount('mackerel');
    expect(el.replay(undefined).code).to.equal('bad-record');
    await el.updateComplete;
    expect(find(el, '[part=replay]')).to.equal(null);
  });
});

describe('languages', () => {
  it('follows the inherited `lang` and a table that comes late, and falls back to English', async () => {
    const el = await mount('mackerel', { setup: { chain: 99, rows: ['red'], cut: 23 } });
    el.parentElement.lang = 'pl-PL';
    await settled(el);
    expect(find(el, '.frame').lang).to.equal('en');
    const points = { one: '{count} punkt', few: '{count} punkty', other: '{count} punktów' };
    registerLocale('pl', { shared: { points, level: 'Poziom {level}' }, mackerel: { name: '<i>Makrela</i>' } });
    el.play({ type: 'snip', row: 0 });
    await settled(el);
    expect(textOf(el, '.title')).to.equal('<i>Makrela</i> Poziom 1');
    expect(textOf(el, '[part=end]')).to.contain('4 punkty').and.contain('Play again');
    el.lang = 'not a tag';
    await settled(el);
    expect(textOf(el, '.title')).to.equal('Mackerel Level 1');
  });
});

describe('sound', () => {
  it('is silent unless asked for, and can be muted', async () => {
    const { start } = OscillatorNode.prototype;
    let notes = 0;
    OscillatorNode.prototype.start = function (...args) {
      notes++;
      start.apply(this, args);
    };
    const el = await mount('mackerel');
    const notesOfMove = async () => {
      notes = 0;
      await click(el, 'spool-0');
      return notes;
    };
    try {
      expect(await notesOfMove()).to.equal(0);
      el.sound = true;
      expect(await notesOfMove()).to.be.above(0);
      await click(el, 'menu');
      find(el, 'input[type=checkbox]').click();
      await click(el, 'close');
      expect(await notesOfMove()).to.equal(0);
    } finally {
      delete OscillatorNode.prototype.start;
    }
  });
});
