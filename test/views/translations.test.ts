/** No view keeps words that it made before a translation arrived. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { stillStage } from '../../src/kit/stage.js';
import { mackerel } from '../../src/puzzles/mackerel/rules/rules.js';
import { MACKEREL } from '../../src/puzzles/mackerel/view/messages.js';
import { MackerelView } from '../../src/puzzles/mackerel/view/view.js';
import { mako } from '../../src/puzzles/mako/rules/rules.js';
import { MAKO } from '../../src/puzzles/mako/view/messages.js';
import { MakoView } from '../../src/puzzles/mako/view/view.js';
import { marlin } from '../../src/puzzles/marlin/rules/rules.js';
import { MARLIN } from '../../src/puzzles/marlin/view/messages.js';
import { MarlinView } from '../../src/puzzles/marlin/view/view.js';
import { mullet } from '../../src/puzzles/mullet/rules/rules.js';
import { MULLET } from '../../src/puzzles/mullet/view/messages.js';
import { MulletView } from '../../src/puzzles/mullet/view/view.js';
import { snook } from '../../src/puzzles/snook/rules/rules.js';
import { SNOOK } from '../../src/puzzles/snook/view/messages.js';
import { SnookView } from '../../src/puzzles/snook/view/view.js';
import { translate } from '../support/view.js';

const PUZZLES = [
  [mackerel, MackerelView, MACKEREL, 'spool-0'],
  [mako, MakoView, MAKO, 'slot-0'],
  [marlin, MarlinView, MARLIN, 'table'],
  [mullet, MulletView, MULLET, 'slot-0'],
  [snook, SnookView, SNOOK, 'customer-0'],
];

const wordsOf = (view) =>
  JSON.stringify([view.prompt(), view.preview(), view.labels(), view.twins(), view.actions(), view.gauges()]);

for (const [rules, View, messages, pointed] of PUZZLES) {
  it(`${rules.name}: every word follows a translation that arrives late`, () => {
    const english = translate(messages);
    let arrived = false;
    const t = (key, params) => (arrived ? english(key, params).toUpperCase() : english(key, params));
    const open = () => {
      const view = new View(stillStage({ state: rules.start({ seed: 'harbor' }), t, pointed }));
      view.reset();
      view.resize(360, 556);
      return view;
    };
    const early = open();
    const before = wordsOf(early);
    arrived = true;
    assert.notEqual(wordsOf(early), before);
    assert.equal(wordsOf(early), wordsOf(open()));
  });
}
