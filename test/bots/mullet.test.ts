/** Mullet's bot. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { playGame } from '../../scripts/ratings/players.js';
import { mulletBot } from '../../src/puzzles/mullet/bot/bot.js';
import { range, times } from '../../src/core/lists.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { describeBot } from '../support/contract.js';

describeBot(mullet, mulletBot);

it('mullet: the bot takes a clean cut over a darker one that wastes wood', () => {
  const bar = range(6).map((x) => [x, 0]);
  const setup = { plank: ['111111', '666666', '111111'], tray: times(4, () => bar) };
  assert.deepEqual(mulletBot(mullet.start({ seed: 'a', setup }))[0].cells, bar);
});

it('mullet: the bot finishes on planks that no deal would give', () => {
  for (const plank of [times(9, () => 'KKKKKK'), times(35, () => '..1...'), ['111111', '111111', '......']]) {
    assert.ok(playGame(mullet, { seed: 'a', setup: { plank } }, mulletBot, 35).state.over);
  }
});
