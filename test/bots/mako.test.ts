/** Mako's bot. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { paced } from '../../scripts/ratings/mako.js';
import { playGame, seeds } from '../../scripts/ratings/players.js';
import { makoBot } from '../../src/puzzles/mako/bot/bot.js';
import { times } from '../../src/core/lists.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { Random, seedState } from '../../src/core/random.js';
import { describeBot } from '../support/contract.js';
import { sweep } from '../support/sweep.js';

describeBot(mako, makoBot);

it('mako: the bot cools the last flaw, and then calls the shift', () => {
  const blade = times(24, (y) => (y === 2 ? 'CSCC' : 'CCCC'));
  const setup = { blade, slots: times(3, () => ({ kind: 'hammer', cells: [[0, 0]] })) };
  const { moves } = playGame(mako, { seed: 'a', setup }, makoBot, 2);
  assert.deepEqual(moves, [{ type: 'strike', slot: 0, cells: [[1, 2]] }, { type: 'shift' }]);
});

it('mako: the bot finishes on blades that no deal would give', () => {
  for (const letters of ['J', 'E', 'R', 'JJJC', 'EWH', 'JJHS', 'CHSRJEW']) {
    for (const seed of seeds(sweep(1, 30))) {
      const random = new Random(seedState(letters + seed));
      const blade = times(24, () => times(4, () => random.pick([...letters])).join(''));
      const settings = { difficulty: random.between(1, 6), seed, options: { shifts: 2 }, setup: { blade } };
      assert.ok(playGame(mako, settings, makoBot, 2000).state.over, JSON.stringify(settings));
    }
  }
});

it('mako: the paced bot spends 2 s on each strike', () => {
  const { moves } = playGame(mako, { difficulty: 6, seed: 'a', options: { shifts: 2 } }, paced(makoBot));
  const before = moves.filter((_, i) => moves[i + 1]?.type === 'strike');
  assert.ok(before.length > 10 && before.every(({ ms }) => ms === 2000));
});
