/** A link opens the same game, or the player is told that it is damaged. It never opens another in silence. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ALL, DAY, Device, ENDING, MINUTE, SNIP, WEAVE } from '../support/engine.js';

const PAGE = { shareUrl: '', persist: 'paper', seed: 'own' };
const DAILY = { ...PAGE, seed: 'daily', setup: ENDING };

function finished(attributes, options, device = new Device()) {
  return device.open({ shareUrl: '', seed: 'wharf é 港', setup: ENDING, ...attributes }, options).playOn();
}

describe('a link', () => {
  const sender = finished();
  const open = (address, attributes = PAGE) => new Device().open(attributes, { address });

  for (const puzzle of ALL) {
    it(`opens the same game of ${puzzle.rules.name}, with the score to beat`, () => {
      const { link, record } = finished({ setup: null, difficulty: 2, moveLimit: 2, untimed: true }, { puzzle });
      const friend = new Device().open(PAGE, { puzzle, address: link });
      assert.match(link, /^https:\/\/paper\.example\/games#shoal=[\w-]+$/);
      assert.deepEqual(friend.record, { ...record, assists: [], moves: [], score: 0 });
      assert.equal(friend.snapshot.game.rival.score, record.score);
    });
  }

  it('takes no punctuation after it for its own', () => {
    for (const mark of [')', ',', '.', ').', '!', '_', '%22', '>', '*']) {
      assert.equal(open(sender.link + mark).snapshot.game.rival?.score, sender.state.score, mark);
    }
  });

  it('is told to be damaged wherever it is cut short or changed', () => {
    const { link } = sender;
    const damaged = [link.toLowerCase()];
    for (let at = link.indexOf('=') + 1; at < link.length; at++) {
      damaged.push(link.slice(0, at), link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1));
    }
    for (const address of damaged) {
      const friend = open(address);
      assert.deepEqual([friend.state.seed, friend.card, friend.errors], ['own', 'bad-link', ['bad-link']], address);
    }
  });

  it('carries no private query, follows no base, and keeps a route', () => {
    const linkAt = (address, canonical, shareUrl = '') => {
      const device = new Device();
      const page = device.page(address, canonical);
      page.document.baseURI = 'https://paper.example/elsewhere/';
      return finished({ shareUrl }, { page }, device).link?.replace(/shoal=[\w-]+/, 'TOKEN');
    };
    assert.equal(linkAt('https://me:secret@paper.example/play?token=abc#top'), 'https://paper.example/play#TOKEN');
    assert.equal(
      linkAt('https://paper.example/a?b=c', 'https://paper.example/?p=7'),
      'https://paper.example/?p=7#TOKEN',
    );
    assert.equal(linkAt('https://paper.example/?me=1#/games?token=abc'), 'https://paper.example/?TOKEN#/games');
    assert.equal(
      linkAt('https://paper.example/', undefined, '/app?x=1#/play'),
      'https://paper.example/app?x=1&TOKEN#/play',
    );
    assert.equal(linkAt('file:///home/ann/game.html'), undefined);
  });

  it('opens from a query too, and leaves the rest of the address as it was', () => {
    const friend = open(`https://paper.example/?a=b%20c&shoal=${sender.link.split('=')[1]}&utm=x#/games`);
    assert.deepEqual(
      [friend.state.seed, friend.page.location.href],
      [sender.state.seed, 'https://paper.example/?a=b%20c&utm=x#/games'],
    );
  });

  it('opens once a mail program has escaped its signs, or added a tracker', () => {
    const token = sender.link.split('=')[1];
    for (const rest of [`#shoal%3D${token}`, `?a=1&amp;shoal=${token}#/games`, `#shoal=${token}?utm_source=mail`]) {
      assert.equal(open(`https://paper.example/${rest}`).state.seed, sender.state.seed, rest);
    }
  });

  it('opens on a page that is open already', () => {
    const friend = new Device().open(PAGE);
    friend.page.location = new URL(sender.link);
    friend.send({ type: 'attend', seen: true, focused: true });
    assert.equal(friend.wait(0).state.seed, sender.state.seed);
  });

  it('is obeyed once, and its game then resumes like any other', () => {
    const friend = open(sender.link);
    friend.play(WEAVE);
    const again = friend.reload();
    assert.deepEqual([again.record, again.snapshot.game.rival.score], [friend.record, sender.state.score]);
    assert.equal(again.press('menu', 'own-game').reload().state.seed, 'own');
  });

  it('of the first version still opens', () => {
    const first = 'https://paper.example/#shoal=1&puzzle=mackerel&rules=1';
    const { state, rival } = open(`${first}&level=2&seed=harbor&goal=%7B%22moves%22%3A9%7D&beat=412).`).snapshot.game;
    assert.deepEqual([state.difficulty, state.seed, state.goal, rival.score], [2, 'harbor', { moves: 9 }, 412]);
    assert.equal(open(`${first}&challenge=3&beat=9`).snapshot.game.identity.challenge.number, 3);
    for (const rest of ['&level=2&seed=harb', '&challenge=13&beat=9', '&level=9&seed=a&beat=1']) {
      assert.deepEqual(open(first + rest).errors, ['bad-link'], rest);
    }
  });

  it('to a challenge compares stars before points', () => {
    const link = finished({ challenge: 1 }).link;
    const friend = open(link).playOn();
    const verdict = (rival) => {
      friend.send({ type: 'choose', choice: { challenge: 1 }, rival: { ...friend.snapshot.game.rival, ...rival } });
      return friend.screen.lines('contest')[0].split(' ')[1];
    };
    assert.equal(friend.snapshot.game.rival.stars, 2);
    assert.deepEqual([verdict({}), verdict({ stars: 1, score: 9999 })], ['tie', 'beat']);
  });

  it('to a host’s challenge that has since changed is not opened as the new one', () => {
    const setOf = (score) => [{ title: 'One', setup: ENDING, goal: { score, moves: 2 } }];
    const { link } = finished({ challenge: 1, challenges: setOf(5) });
    assert.deepEqual(
      [5, 6].map((score) => open(link, { ...PAGE, challenges: setOf(score) }).errors),
      [[], ['bad-link']],
    );
  });
});

describe('a link to a day', () => {
  it('is the friend’s own attempt at the host’s game of that day', () => {
    const friend = new Device().open({ ...DAILY, attempts: 1 }, { address: finished(DAILY).link });
    friend.play(SNIP);
    assert.deepEqual([friend.stats.streak, friend.snapshot.game.last, friend.snapshot.picked], [1, true, false]);
  });

  it('with an empty setup is still that game, and gains no attempt', () => {
    const once = { ...PAGE, seed: 'daily', moveLimit: 1, attempts: 1 };
    const device = new Device();
    device.open(once).playOn();
    const again = device.open(once, { address: finished({ ...once, setup: {} }).link });
    assert.deepEqual([again.state.over, again.snapshot.game.last], [true, true]);
  });

  it('with a goal, a setup or a level of its own is not that day’s, and spends no attempt', () => {
    for (const own of [
      { moveLimit: 1 },
      { setup: { ...ENDING, cut: 22 } },
      { difficulty: 2, setup: null, moveLimit: 2 },
    ]) {
      const friend = new Device().open({ ...DAILY, attempts: 1 }, { address: finished({ ...DAILY, ...own }).link });
      assert.equal(friend.playOn().state.over, true);
      friend.press('own-game');
      assert.deepEqual([friend.stats.days, friend.stats.streak, friend.snapshot.game.last], [{}, 0, false]);
    }
  });

  it('that was begun before midnight keeps the streak', () => {
    const device = new Device('2026-12-28T12:00:00Z');
    device.open(DAILY).play(SNIP);
    device.moment = Date.parse('2026-12-29T23:50:00Z');
    device.open(DAILY).play(WEAVE);
    const { link } = finished(DAILY, {}, new Device('2026-12-29T08:00:00Z'));
    device.moment += 20 * MINUTE;
    const tab = device.open(DAILY, { address: link });
    tab.play(SNIP);
    assert.equal(tab.stats.streak, 2);
  });

  it('leaves its score behind when the next day’s game begins', () => {
    const friend = new Device().open(DAILY, { address: finished(DAILY).link });
    friend.play(SNIP);
    friend.wait(DAY).press('today').play(SNIP);
    assert.deepEqual([friend.state.seed, friend.screen.lines('contest')], ['daily-2027-03-11', []]);
  });

  it('opens tomorrow’s puzzle for a friend further west, unless the host has one time zone for all', async () => {
    const attributes = { ...PAGE, challenge: 'daily' };
    const { link } = (await new Device('2027-03-11T01:00:00Z').load(attributes)).solve();
    const friend = await new Device().load(attributes, { address: link });
    assert.deepEqual(
      [friend.state.seed, friend.solve().screen.lines('contest')],
      ['puzzle-2027-03-11', ['A tie with your friend’s ★★★ on try 1.']],
    );
    assert.deepEqual((await new Device().load({ ...attributes, timeZone: 'UTC' }, { address: link })).errors, [
      'bad-link',
    ]);
  });
});
