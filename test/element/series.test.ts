/** Goals, the picker, the daily series and sharing, as a player and a host meet them. */
import { expect, waitUntil } from '@open-wc/testing';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { verify } from '../../src/entries/core.js';
import { challenges } from '../../src/puzzles/mackerel/challenges/challenges.js';
import '../../src/puzzles/mackerel/index.js';
import '../../src/puzzles/mako/index.js';
import { botPlays, byId, click, expectAccessible, find, findAll, heard, keys, mount } from '../support/browser.js';
import { press, settled, spoken, textOf } from '../support/browser.js';

const weave = { type: 'weave', spool: 0 };
const snip = { type: 'snip', row: 0 };
const ending = { rows: ['red', 'red'], cut: 23 };
const today = '2027-03-10';
const { now } = Date;
before(() => (Date.now = () => new Date(2027, 2, 10, 12).getTime()));
after(() => (Date.now = now));
const ids = (el) => el.actions.flatMap(({ id, disabled }) => (disabled ? [] : id));
const solutions = await (await fetch(new URL('../fixtures/challenges/mackerel.json', import.meta.url))).json();

async function finished(attributes) {
  const el = await mount('mackerel', { setup: ending, 'animation-speed': 4, ...attributes });
  el.play(snip);
  await settled(el);
  return el;
}

const { warn } = console;
beforeEach(() => {
  localStorage.clear();
  history.replaceState(null, '', location.pathname + location.search);
  console.warn = () => undefined;
});
afterEach(() => (console.warn = warn));

describe('a goal', () => {
  it('shows what is wanted and what is left, and is won at once', async () => {
    const el = await mount('mackerel', { target: 8, 'move-limit': 3 });
    expect(textOf(el, '[part=hud]')).to.contain('Goal 8').and.contain('Moves 3');
    find(el, '.target').click();
    await settled(el);
    const [{ outcome, rating, record }] = heard(el, 'puzzle-end');
    expect([outcome, rating, record.format, record.goal]).to.deep.equal(['won', 'good', 2, { score: 8, moves: 3 }]);
    expect(verify(record, { goal: { score: 8, moves: 3 } }).outcome).to.equal('won');
    expect(textOf(el, '[part=end]')).to.contain('You did it!').and.contain('2 moves to spare');
  });

  it('says what was short when it is lost, and starts again in one press', async () => {
    const el = await mount('mackerel', { target: 500, 'move-limit': 1, 'animation-speed': 4 });
    el.play(weave);
    await settled(el);
    expect(textOf(el, '[part=end]')).to.contain('The moves ran out. 500 points short of 500.');
    await press(el, 'keys', 'play-again');
    expect([el.state.over, el.record.moves, spoken(el).includes('500 more points win.')]).to.deep.equal([
      false,
      [],
      true,
    ]);
  });

  for (const [attribute, value, cause] of [
    ['target', '0', 'whole number'],
    ['move-limit', 'few', 'whole number'],
    ['time-limit', '-1', 'whole number'],
    ['challenge', '13', '1 to 12'],
    ['time-zone', 'Mars/Olympus', 'time zone'],
    ['date', '2025-02-30', 'date'],
    ['date', '2999-01-01', 'future'],
    ['attempts', '0', 'whole number'],
    ['share-url', 'javascript:alert(1)', 'http'],
  ]) {
    it(`gives one error for ${attribute}="${value}", and leaves the game as it was`, async () => {
      const el = await mount('mackerel', { seed: 'daily', target: 900 });
      const { state } = el;
      for (let times = 0; times < 2; times++) {
        el.setAttribute(attribute, value);
        await el.updateComplete;
      }
      expect(el.state).to.equal(state);
      expect(
        heard(el, 'puzzle-error').map(({ reason }) => reason.includes(attribute) && reason.includes(cause)),
      ).to.deep.equal([true]);
    });
  }

  it('allows only a clock-speed of 1 with a time limit', async () => {
    const el = await mount('mako', { 'time-limit': 60, 'clock-speed': 0.5 });
    expect([el.clockSpeed, heard(el, 'puzzle-error').length, (await mount('mako')).clockSpeed]).to.deep.equal([
      1, 1, 0.4,
    ]);
  });
});

describe('the picker', () => {
  it('is off unless asked for, and leaves the board first on screen', async () => {
    expect(ids(await mount('mackerel'))).to.not.include('picker');
    expect(find(await mount('mackerel', { picker: '' }), '.card')).to.equal(null);
  });

  it('plays a challenge by keyboard, shows its stars, offers the next, and keeps the game that was left', async () => {
    const el = await mount('mackerel', { picker: '', 'animation-speed': 4 });
    botPlays(el, 3);
    const { record } = el;
    await press(el, 'keys', 'picker');
    await expectAccessible(el);
    await press(el, 'keys', 'challenge-1');
    expect([el.challenge, el.state.goal]).to.deep.equal([1, challenges[0].goal]);
    for (const move of solutions[challenges[0].name]) el.play(move);
    await settled(el);
    expect(heard(el, 'puzzle-end')[0].stars).to.equal(3);
    await press(el, 'keys', 'next-challenge');
    expect(el.challenge).to.equal(2);
    await press(el, 'keys', 'picker');
    expect(byId(el, 'challenge-1').ariaLabel).to.contain('3 of 3 stars');
    await press(el, 'keys', 'own-game');
    expect([el.record, el.challenge, localStorage.length]).to.deep.equal([record, null, 0]);
  });

  it('deals its own length of game, updates the properties, and shows each level’s best', async () => {
    const el = await mount('mako', { picker: '', untimed: '', persist: 'club' });
    await click(el, 'picker');
    await click(el, 'level-2');
    expect([el.difficulty, el.shifts, el.seed]).to.deep.equal([2, 4, null]);
    while (!el.state.over) el.play({ type: 'shift' });
    el.perform('picker');
    expect(el.actions.find(({ id }) => id === 'level-2').label).to.equal(
      `Level 2: 6 min, Best ${`${el.score}`.replace('-', '−')}`,
    );
    el.perform('today');
    await el.updateComplete;
    expect([el.challenge, el.state.seed]).to.deep.equal(['daily', `puzzle-${today}`]);
  });
});

describe('a daily series', () => {
  it('offers no new game once the attempts are spent, and refuses a form’s reset', async () => {
    const el = await finished({ seed: 'daily', persist: 'paper', attempts: 1 });
    expect(ids(el)).to.not.include('play-again');
    const form = el.parentElement.appendChild(document.createElement('form'));
    form.append(el);
    form.reset();
    el.restart();
    expect([el.state.over, heard(el, 'puzzle-error').map(({ code }) => code)]).to.deep.equal([
      true,
      ['no-attempts', 'no-attempts'],
    ]);
  });

  it('shows statistics, with a calendar and the time to the next game', async () => {
    const el = await finished({ seed: 'daily', persist: 'paper' });
    expect(el.stats).to.deep.equal({
      best: 8,
      played: 1,
      streak: 1,
      longestStreak: 1,
      days: { [today]: { score: 8, rating: 'poor' } },
    });
    await click(el, 'stats');
    expect(findAll(el, '[part=stats] td.played').map((cell) => parseInt(cell.textContent))).to.deep.equal([
      Number(today.slice(8)),
    ]);
    expect(textOf(el, '[part=stats]')).to.match(/Next game in \d+ h \d+ min/);
    await expectAccessible(el);
    await keys(el, 'Escape');
    expect(find(el, '[part=end]')).to.not.equal(null);
  });
});

describe('the header and the end card', () => {
  it('start with an empty bar and no star, in every puzzle', async () => {
    for (const name of ['mackerel', 'mullet', 'marlin', 'mako', 'snook']) {
      const el = await mount(name, { difficulty: 3 });
      expect(
        [find(el, '.meter').style.getPropertyValue('--fill'), findAll(el, '.meter .won').length],
        name,
      ).to.deep.equal(['0', 0]);
    }
  });

  it('show a day’s three marks, and its earlier tries', async () => {
    const el = await mount('mackerel', { challenge: 'daily' });
    expect(findAll(el, '.meter b').map(({ textContent }) => Number(textContent))).to.deep.equal(
      dailyChallenge('mackerel', today).marks,
    );
    const scores = [1, 2].map((actions) => {
      botPlays(el, actions);
      const { score } = el;
      el.perform('try-again');
      return score;
    });
    await settled(el);
    expect(
      findAll(el, '[part=tries] li').map(({ textContent }) =>
        Number(/Try \d\s+(\S+)/.exec(textContent)[1].replace('−', '-')),
      ),
    ).to.deep.equal(scores);
    await expectAccessible(el);
  });

  it('keep a friend’s score and the moves in view at 320 px', async () => {
    location.hash = 'shoal=1&puzzle=mackerel&rules=1&challenge=3&beat=1162';
    const el = await mount('mackerel', { 'share-url': '', picker: '' }, 320);
    const room = find(el, '.gauges').getBoundingClientRect();
    const inView = findAll(el, '.gauge').filter((each) => each.getBoundingClientRect().bottom <= room.bottom + 1);
    expect(inView.map(({ textContent }) => textContent.replace(/\s+/g, ' ').trim()).slice(0, 2)).to.deep.equal([
      `Moves ${el.state.goal.moves}`,
      'To beat 1,162',
    ]);
  });

  it('end on one next step, with Share and Copy, and no best score after a first game', async () => {
    const el = await finished({ persist: 'paper', practice: '' });
    expect(findAll(el, '.card > .actions .button').map(({ dataset }) => dataset.id)).to.deep.equal([
      'play-again',
      'share',
      'copy',
    ]);
    expect([textOf(el, '[part=end]').includes('Best'), find(el, 'details').open]).to.deep.equal([false, false]);
    await click(el, 'undo');
    expect(el.state.over).to.equal(false);
  });
});

describe('sharing', () => {
  async function share(el, fakes, id = 'share') {
    const all = {
      share: () => Promise.reject(new DOMException('No', 'NotAllowedError')),
      canShare: () => true,
      ...fakes,
    };
    for (const [name, value] of Object.entries(all))
      Object.defineProperty(navigator, name, { value, configurable: true });
    let detail;
    el.addEventListener('puzzle-share', (event) => (detail = event.detail), { once: true });
    el.perform(id);
    await waitUntil(() => fakes.done(), 'sharing ends', { timeout: 10_000 });
    await settled(el);
    for (const name in all) Reflect.deleteProperty(navigator, name);
    return detail;
  }

  async function linkOf(el) {
    let url;
    el.addEventListener('puzzle-share', (event) => (event.preventDefault(), (url = event.detail.url)), { once: true });
    el.perform('share');
    el.remove();
    return url;
  }

  it('opens the share sheet with the date in words, stars, emoji, a link and a picture', async () => {
    const el = await finished({ seed: 'daily', date: '2025-03-04', 'share-url': 'https://paper.example/play' });
    const shared = [];
    const detail = await share(el, { share: async (data) => shared.push(data), done: () => shared.length });
    expect(detail.text).to.equal('Mackerel · March 4, 2025\n★☆☆☆☆ 8 points · Poor\n✂️\nCan you beat it?');
    expect(detail.url).to.match(/^https:\/\/paper.example\/play#shoal=2mackerel_[\w-]+$/);
    expect(shared[0]).to.include(detail);
    expect([shared[0].files[0].type, shared[0].files[0].size > 5000]).to.deep.equal(['image/png', true]);
  });

  it('offers Copy beside Share, also once the sheet has been closed with no target', async () => {
    const el = await finished({ 'share-url': 'https://paper.example/play' });
    const copied = [];
    const clipboard = { writeText: async (text) => copied.push(text) };
    let closed = false;
    const abort = () => ((closed = true), Promise.reject(new DOMException('No target', 'AbortError')));
    const { text, url } = await share(el, { share: abort, clipboard, done: () => closed });
    expect(copied).to.deep.equal([]);
    await share(el, { clipboard, done: () => copied.length }, 'copy');
    expect(copied).to.deep.equal([`${text}\n${url}`]);
  });

  it('copies the text where there is no sheet, and shows it, selected, where that is refused', async () => {
    const el = await finished({ seed: '<b>x</b>' });
    const copied = [];
    await share(el, { clipboard: { writeText: async (text) => copied.push(text) }, done: () => copied.length });
    expect([copied[0].split('\n')[0], textOf(el, '[data-id=share]')]).to.deep.equal([
      'Mackerel · Level 1 · seed <b>x</b>',
      'Copied',
    ]);
    await share(el, {
      clipboard: { writeText: () => Promise.reject(new Error('Denied')) },
      done: () => find(el, 'textarea'),
    });
    const { value, selectionStart, selectionEnd } = find(el, 'textarea');
    expect(value.slice(selectionStart, selectionEnd)).to.equal(copied[0]);
  });

  it('gives a friend the same deal and the score to beat, in the first element alone, and leaves their own game', async () => {
    const sender = await finished({
      seed: '<img> & ü',
      difficulty: 2,
      setup: { rows: ['red', 'red'], cut: 27 },
      'share-url': '',
    });
    const own = { seed: 'daily', persist: 'paper', 'share-url': '' };
    const earlier = await mount('mackerel', own);
    earlier.play(weave);
    earlier.remove();
    location.hash = new URL(await linkOf(sender)).hash;
    const [friend, second] = [await mount('mackerel', own), await mount('mackerel', { ...own, persist: 'other' })];
    expect([friend.state.seed, second.state.seed]).to.deep.equal(['<img> & ü', `daily-${today}`]);
    expect(textOf(friend, '[part=hud]')).to.contain('To beat 8');
    friend.play(snip);
    await settled(friend);
    expect([textOf(friend, '[part=end]').includes('A tie with your friend’s 8.'), friend.stats.streak]).to.deep.equal([
      true,
      0,
    ]);
    friend.perform('own-game');
    expect(friend.record.moves).to.deep.equal([weave]);
  });

  it('takes a link to today’s game as one’s own attempt', async () => {
    const own = { seed: 'daily', setup: ending, persist: 'paper', attempts: 1, 'share-url': '' };
    location.hash = new URL(await linkOf(await finished(own))).hash;
    const again = await mount('mackerel', own);
    expect([again.state.over, ids(again).includes('play-again')]).to.deep.equal([true, false]);
  });

  for (const [fragment, cause] of [
    ['shoal=2mackerel_Wzgs', 'cut short'],
    ['shoal=1&puzzle=mackerel&rules=1&level=9&seed=a&beat=1', 'level'],
    ['shoal=1&puzzle=mackerel&rules=1&level=1&seed=a&beat=lots', 'beat'],
    ['shoal=1&puzzle=mackerel&rules=1&level=1&seed=a&beat=1&setup={"rows":3}', 'setup.rows'],
    ['shoal=1&puzzle=mackerel&rules=1&level=1&seed=daily-2999-01-01&beat=1', 'future'],
    ['shoal=1&puzzle=mako&rules=9&beat=1', undefined],
    ['comments', undefined],
  ]) {
    it(`leaves the game as it was for #${fragment}`, async () => {
      const el = await mount('mackerel', { 'share-url': '' });
      const { state } = el;
      location.hash = fragment;
      await new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
      await (cause ? waitUntil(() => find(el, '[part=question]')) : settled(el));
      expect(el.state).to.equal(state);
      expect(
        heard(el, 'puzzle-error').map(({ code, reason }) => code === 'bad-link' && reason.includes(cause)),
      ).to.deep.equal(cause ? [true] : []);
    });
  }
});
