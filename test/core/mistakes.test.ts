/** An author's mistakes, and what the kit says of each. */
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { challengeOf, defineRules } from '../../src/core/index.js';
import { definePuzzle } from '../../src/kit/index.js';
import { botContract, puzzleContract, rulesContract } from '../../src/testing/index.js';
import { pike, pikeDefinition } from './pike.js';
import { pikePuzzle, PikeView } from './pike-view.js';

/** The messages of the checks that fail, each once. */
async function faultsOf(checks) {
  const faults = new Set();
  for (const { run } of await checks) await (async () => run())().catch(({ message }) => faults.add(message));
  return [...faults].join('\n');
}

const rulesWith = (changes) => defineRules({ ...pikeDefinition, ...changes });

/** Rules that do something more after each move. */
const rulesThat = (slip) => rulesWith({ apply: (turn, move) => pikeDefinition.apply(turn, move) ?? void slip(turn) });

let defined = 0;

/** Pike under a name that is still free. */
function puzzleWith(changes, definition = {}) {
  return definePuzzle({ ...pikePuzzle, rules: rulesWith({ name: `pike-${++defined}`, ...definition }), ...changes });
}

function puzzleWithTwins(change) {
  class Changed extends PikeView {
    twins() {
      return super.twins().map((group) => ({ ...group, twins: group.twins.map(change) }));
    }
  }
  return puzzleWith({ view: (stage) => new Changed(stage) });
}

it('a puzzle with no mistake passes, in both versions of its rules', async () => {
  assert.equal(await faultsOf(puzzleContract(definePuzzle(pikePuzzle))), '');
});

describe('the contract of the rules', () => {
  let calls = 0;
  const mistakes = [
    [
      rulesWith({ apply: ({ state }, { index }) => void state.stones.splice(index, 1) }),
      /The move \{"type":"take","index":\d\} changed state\.stones in place/,
    ],
    [rulesWith({ deal: () => ({ stones: [1 + Math.floor(Math.random() * 9)] }) }), /The deal used Math\.random/],
    [rulesThat(() => Math.random()), /The move .* used Math\.random/],
    [rulesThat(() => Date.now()), /The move .* used Date\.now/],
    [rulesThat(({ state }) => (state.count = calls++)), /did something else the second time/],
    [rulesThat(({ state }) => (state.seen = new Set())), /state\.seen must be plain JSON/],
    [rulesThat(({ state }) => state.score++), /set state\.score itself/],
    [rulesThat(({ emit }) => emit({ type: 'score', points: 0.3, reason: 'stone' })), /not a whole number/],
    [rulesThat(({ state }) => (state.over = false)), /there is no move, but state\.over is not true/],
    [rulesWith({ moves: () => [{ type: 'take', index: 8 }] }), /lists \{"type":"take","index":8\}, but it is refused/],
    [rulesWith({ deal: () => ({ stones: [1, 2, 3, 4] }) }), /did not take setup\.stones/],
    [
      defineRules(
        pikeDefinition,
        { deal: () => ({ stones: [Math.ceil(Math.random())] }) },
        { deal: pikeDefinition.deal },
      ),
      /Math\.random/,
    ],
  ];
  for (const [rules, fault] of mistakes) {
    it(`says ${fault.source}`, async () => assert.match(await faultsOf(rulesContract(rules)), fault));
  }

  it('leaves Math.random and Date.now as they were, also after rules that throw', async () => {
    const before = [Math.random, Date.now];
    assert.equal(await faultsOf(rulesContract(rulesThat(() => assert.fail('Broken.')))), 'Broken.');
    assert.deepEqual([Math.random, Date.now], before);
  });
});

it('the contract of bots finds one that peeks, and one that has no move', async () => {
  const peeking = ({ over, seed, stones }) => (over ? [] : [{ type: 'take', index: seed.length % stones.length }]);
  assert.match(await faultsOf(botContract(pike, peeking)), /must not read state\.seed/);
  assert.match(await faultsOf(botContract(pike, () => [])), /has no move in the unfinished game/);
});

describe('the contracts of a whole puzzle', () => {
  const without = (key) => ({ messages: { ...pikePuzzle.messages, [key]: undefined } });
  const step = { name: 'one', setup: { stones: [1] }, moves: [{ type: 'take', index: 0 }], judge: () => true };
  const teaching = (changes) => ({ teaching: { lessons: { lesson: [{ ...step, ...changes }] } } });
  const mistakes = [
    [puzzleWithTwins((twin) => ({ ...twin, label: ' ' })), /The twin or action "stone-0" has no label/],
    [puzzleWithTwins((twin) => ({ ...twin, id: 'stone' })), /Two twins or actions have the id "stone"/],
    [puzzleWithTwins((twin) => ({ ...twin, box: { ...twin.box, x: 300 } })), /"stone-0" lies outside a board of 280/],
    [puzzleWith(without('prompt')), /The message "prompt" is missing/],
    [puzzleWith(without('reason-stone')), /The message "reason-stone" is missing/],
    [puzzleWith({ tips: () => ['low'] }), /The message "tip-low" is missing/],
    [puzzleWith({ messages: { ...pikePuzzle.messages, stone: '{weight}' } }), /"stone" is not given a value/],
    [puzzleWith(teaching({})), /The message "lesson-one" is missing/],
    [puzzleWith(teaching({ judge: () => false })), /step "one" is not solved by its own moves/],
    [puzzleWith(teaching({ setup: { stones: [] } })), /step "one" cannot be dealt: setup\.stones/],
    [
      puzzleWith({ challenges: { list: [challengeOf('far', 1, [10, 1], { stones: [9, 8] })] } }),
      /"far" does not give three stars: the best line that is known scores 9/,
    ],
  ];
  for (const [element, fault] of mistakes) {
    it(`say ${fault.source}`, async () => assert.match(await faultsOf(puzzleContract(element)), fault));
  }
});

describe('definePuzzle', () => {
  const spec = { default: 1, min: 1, max: 2 };
  const aid = (name) => ({ aid: { name, levels: ['on', 'off'], defaultFor: () => 'on' } });

  it('refuses an option that is named like a member of the element', () => {
    for (const name of ['target', 'perform', 'showHint', 'updateComplete', 'toString']) {
      const message = RegExp(`options\\.${name} must be renamed`);
      assert.throws(() => puzzleWith({}, { options: { [name]: spec } }), { name: 'RangeError', message });
    }
  });

  it('refuses an aid that is named like a member, a setting or an option', () => {
    for (const name of ['score', 'theme', 'size']) {
      const message = RegExp(`aid ${name} must be renamed`);
      assert.throws(() => puzzleWith(aid(name), { options: { size: spec } }), { name: 'RangeError', message });
    }
  });

  it('refuses a tag that another puzzle has, and lets a second copy of one pass', () => {
    const first = puzzleWith({});
    const { rules } = first.puzzle;
    assert.throws(() => puzzleWith({ rules, messages: { name: 'Other' } }), /<puzzle-pike-\d+> is another element/);
    puzzleWith({ rules });
    assert.equal(customElements.get(`puzzle-${rules.name}`), first);
  });
});
