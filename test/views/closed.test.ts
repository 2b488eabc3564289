/** A closed game's board depends on its position alone, so a reload or an undo moves nothing. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Random, seedState } from '../../src/core/random.js';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { stillStage } from '../../src/kit/stage.js';
import { translate, viewOf } from '../support/view.js';
import { VIEWS } from '../support/views.js';

const placesOf = (view) => view.twins().flatMap(({ twins }) => twins.map(({ id, box }) => [id, box]));

for (const [rules, View, messages] of VIEWS) {
  it(`${rules.name}: after each move of a daily puzzle, all lies where a fresh board has it`, () => {
    const t = translate(messages);
    for (const date of ['2027-01-04', '2027-01-07', '2027-01-10']) {
      const { difficulty, options, setup, goal } = dailyChallenge(rules.name, date);
      const random = new Random(seedState(date));
      const stage = stillStage({ state: rules.start({ seed: '', difficulty, options, setup, goal }), t });
      const view = new View(stage);
      view.reset();
      view.resize(360, 556);
      for (let moves = 0; moves < 30 && !stage.state.over; moves++) {
        const before = stage.state;
        const move = random.pick(rules.moves(before));
        const { state, events } = rules.play(before, move);
        stage.state = state;
        view.moved(move, events, before, false);
        assert.deepEqual(placesOf(view), placesOf(viewOf(View, { state, t })), `${date} ${move.type}`);
      }
    }
  });
}
