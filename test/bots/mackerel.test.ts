import assert from 'node:assert/strict';
import { it } from 'node:test';
import { suggest } from '../../src/entries/bots.js';
import { mackerelBot } from '../../src/puzzles/mackerel/bot/bot.js';
import { mackerel } from '../../src/puzzles/mackerel/rules/rules.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { describeBot } from '../support/contract.js';

describeBot(mackerel, mackerelBot);

it('suggest picks the bot of the state’s puzzle, and names an unknown one', () => {
  for (const rules of PUZZLES) {
    const state = rules.start({ seed: 'harbor' });
    assert.ok(rules.play(state, suggest(state)).ok, rules.name);
    assert.equal(suggest({ ...state, over: true }), undefined);
  }
  assert.throws(() => suggest({ puzzle: 'constructor' }), /state.puzzle must be one of mackerel/);
});
