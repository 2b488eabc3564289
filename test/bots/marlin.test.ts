/** Marlin's bot. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { playGame, seeds } from '../../scripts/ratings/players.js';
import { marlinBot } from '../../src/puzzles/marlin/bot/bot.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import { describeBot, playAll } from '../support/contract.js';
import { boardOf, DENSE, denseSetup, pieceOf } from '../support/marlin.js';
import { sweep } from '../support/sweep.js';

describeBot(marlin, marlinBot);

it('marlin: the bot completes an ordered rectangle, by a piece or by a tool', () => {
  const made = (setup) => {
    const state = marlin.start({ difficulty: 2, seed: 'a', setup: { quota: { '3x3': 1 }, next: null, ...setup } });
    return playAll(marlin, state, ...marlinBot(state)).state.made;
  };
  assert.deepEqual(made({ board: boardOf('rr rr rrr'), piece: pieceOf('rr', 3, 11) }), { '3x3': 1 });
  assert.deepEqual(made({ board: boardOf('rrr rbr rrr'), tools: [null, 'dye:red', null] }), { '3x3': 1 });
});

it('marlin: the bot finishes from boards that no deal would give', () => {
  for (const letters of DENSE.slice(0, sweep(3, 8))) {
    for (const seed of seeds(sweep(1, 10))) {
      const settings = { difficulty: 4, seed, setup: { ...denseSetup(letters, seed), supply: { red: 5 } } };
      assert.ok(playGame(marlin, settings, marlinBot, 5000).state.over, `${letters} ${seed}`);
    }
  }
});

it('marlin: the bot plays on while the clock moves its piece', () => {
  const slow = (state) =>
    state.piece && state.mode === 'drop' && state.due === 700 ? [{ type: 'wait', ms: 4300 }] : marlinBot(state);
  assert.ok(playGame(marlin, { difficulty: 3, seed: 'a' }, slow, 5000).state.over);
});
