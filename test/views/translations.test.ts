/** No view keeps words that it made before a translation arrived. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { stillStage } from '../../src/kit/stage.js';
import { translate } from '../support/view.js';
import { VIEWS } from '../support/views.js';

const wordsOf = (view) =>
  JSON.stringify([view.prompt(), view.preview(), view.labels(), view.twins(), view.actions(), view.gauges()]);

for (const [rules, View, messages, pointed] of VIEWS) {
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
