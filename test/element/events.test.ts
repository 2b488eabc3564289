import { ContextConsumer } from '@lit/context';
import { expect, fixture } from '@open-wc/testing';
import { LitElement } from 'lit';
import { inspect } from '../../src/entries/core.js';
import { gameContext } from '../../src/entries/index.js';
import '../../src/puzzles/mako/index.js';
import { botPlays, find, heard, mount } from '../support/browser.js';

const weave = { type: 'weave', spool: 0 };
const ending = { rows: ['red'], cut: 23 };
const snip = { type: 'snip', row: 0 };

describe('events', () => {
  it('fires in order as the move is made, with details that survive postMessage', async () => {
    const el = await mount('mackerel', { setup: ending });
    const seen = [];
    const listener = (event) => seen.push(event.composed);
    document.addEventListener('puzzle-end', listener, { once: true });
    el.play(snip);
    expect(el.heard.map(({ type }) => type.slice(7))).to.deep.equal([
      'start',
      'change',
      'move',
      'score',
      'end',
      'change',
    ]);
    expect(structuredClone(el.heard)).to.deep.equal(el.heard);
    expect(heard(el, 'puzzle-score')).to.deep.equal([{ score: 4, delta: 4, reasons: ['scissors'] }]);
    expect(heard(el, 'puzzle-change').map(({ record }) => record.moves.length)).to.deep.equal([0, 1]);
    expect(inspect(heard(el, 'puzzle-end')[0].record)).to.include({ ok: true, over: true, hasSetup: true });
    expect(seen).to.deep.equal([true]);
  });

  it('keeps the order when a listener makes a move', async () => {
    const el = await mount('mackerel');
    el.addEventListener('puzzle-move', () => el.play({ type: 'weave', spool: 1 }), { once: true });
    el.play(weave);
    expect(heard(el, 'puzzle-move').map(({ move }) => move.spool)).to.deep.equal([0, 1]);
    expect(heard(el, 'puzzle-change').map(({ record }) => record.moves.length)).to.deep.equal([0, 1, 2]);
  });

  it('refuses an illegal move with the core’s result, and changes nothing', async () => {
    const el = await mount('mackerel');
    const { state } = el;
    expect([snip, null, { type: 'weave', spool: NaN }].map((move) => el.play(move).code)).to.deep.equal([
      'no-row',
      'bad-move',
      'bad-move',
    ]);
    expect([el.state, heard(el, 'puzzle-move')]).to.deep.equal([state, []]);
  });

  it('merges waits, and tells only of those in which something happened', async () => {
    const el = await mount('mako');
    for (const ms of [10, 20, 50_000]) el.play({ type: 'wait', ms });
    expect(el.record.moves).to.deep.equal([{ type: 'wait', ms: 50_030 }]);
    expect(heard(el, 'puzzle-move')).to.have.length(1);
  });

  it('refuses moves at a record’s limit, with an error', async () => {
    const el = await mount('mackerel');
    const moves = Array.from({ length: 50_000 }, (_, i) => ({ type: 'resize', width: i % 2 ? 4 : 5 }));
    expect(el.load({ ...el.record, moves }).ok).to.equal(true);
    expect(el.play(weave).code).to.equal('too-many-moves');
    expect(heard(el, 'puzzle-error')[0].reason).to.contain('50,000');
  });
});

describe('load and saved', () => {
  async function played(actions, attributes) {
    const el = await mount('mackerel', { difficulty: 3, seed: 'kept', ...attributes });
    botPlays(el, actions);
    return el;
  }

  it('resumes a record, takes its settings, and cancels a pending new game', async () => {
    const [source, el] = [await played(Infinity), await mount('mackerel')];
    el.difficulty = 2;
    expect(el.load(JSON.stringify(source.record)).ok).to.equal(true);
    await el.updateComplete;
    expect([el.difficulty, el.seed, el.state]).to.deep.equal([3, 'kept', source.state]);
    expect(heard(el, 'puzzle-start').at(-1).resumed).to.equal(true);
    expect([heard(el, 'puzzle-end'), !!find(el, '[part=end]')]).to.deep.equal([[], true]);
  });

  it('leaves the game as it is for a bad record, or another puzzle’s', async () => {
    const [el, other] = [await played(2), await mount('mako')];
    const { state, record } = el;
    const codes = ['{', { ...record, score: 1e6 }, other.record, undefined].map((bad) => el.load(bad).code);
    expect(codes).to.deep.equal(['bad-json', 'wrong-score', 'unknown-puzzle', 'bad-record']);
    expect(el.state).to.equal(state);
    expect(heard(el, 'puzzle-error').map(({ code }) => code)).to.deep.equal(codes);
  });

  it('never rewinds for its own records, handed back late or in another key order', async () => {
    const el = await played(4);
    const { state } = el;
    for (const { record } of heard(el, 'puzzle-change')) {
      el.saved = Object.fromEntries(Object.entries(record).reverse());
      await el.updateComplete;
    }
    expect(el.state).to.equal(state);
  });

  it('loads `saved` once, over settings of the same update', async () => {
    const [{ record }, el] = [await played(4), await mount('mackerel')];
    Object.assign(el, { saved: record, difficulty: 2, seed: 'ignored' });
    await el.updateComplete;
    expect(el.record).to.deep.equal(record);
    botPlays(el, 1);
    el.saved = structuredClone(record);
    await el.updateComplete;
    expect(el.record.moves).to.have.length(5);
    expect(heard(el, 'puzzle-start')).to.have.length(2);
  });
});

describe('the host’s own content', () => {
  it('submits the record with a form', async () => {
    const form = await fixture('<form><puzzle-mackerel name="game" seed="harbor"></puzzle-mackerel></form>');
    const el = form.firstChild;
    el.play(weave);
    expect(JSON.parse(new FormData(form).get('game'))).to.deep.equal(el.record);
    el.name = null;
    await el.updateComplete;
    expect([...new FormData(form)]).to.be.empty;
  });

  it('provides the live game to slotted elements', async () => {
    customElements.define(
      'host-score',
      class extends LitElement {
        game = new ContextConsumer(this, { context: gameContext, subscribe: true });
      },
    );
    const el = await fixture(
      '<puzzle-mackerel seed="harbor"><host-score slot="header"></host-score></puzzle-mackerel>',
    );
    const { game } = el.firstChild;
    const { state } = game.value.play(weave);
    expect(game.value.state).to.equal(state).and.equal(el.state);
    expect(gameContext).to.equal(Symbol.for('shoal-puzzles.game'));
  });

  it('shows the `end` slot on the end card alone', async () => {
    const el = await mount('mackerel', { setup: ending });
    const note = Object.assign(document.createElement('p'), { slot: 'end', textContent: 'Thanks' });
    el.append(note);
    expect(note.assignedSlot).to.equal(null);
    el.play(snip);
    await el.updateComplete;
    expect(note.assignedSlot.closest('[part=end]')).to.not.equal(null);
  });
});
