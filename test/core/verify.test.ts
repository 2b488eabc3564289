import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { inspect, mackerel, mako, mullet, toSetup, verify } from '../../src/entries/core.js';
import { MAX_BYTES, MAX_DEPTH, MAX_MOVES, MAX_SEED } from '../../src/core/limits.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { playedRecord, setupOf } from '../cli/records.js';
import { deepFreeze, levelsOf } from '../support/contract.js';

const { record, state } = deepFreeze(playedRecord(mackerel, { difficulty: 2 }));
const json = JSON.stringify(record);
const game = { puzzle: 'mackerel', difficulty: 2, seed: 'harbor' };

const judge = (input, expect) => (expect === undefined ? inspect(input) : verify(input, expect));

/** Asserts that a record is refused alike as an object and as text. */
function refused(input, code, reason = /./, expect = undefined) {
  for (const form of typeof input === 'string' ? [input] : [input, JSON.stringify(input)]) {
    const result = judge(form, expect);
    assert.deepEqual([result.ok, result.code], [false, code], result.reason);
    assert.match(result.reason, reason);
  }
}
const holds = (input, expect = undefined) => {
  const result = judge(input, expect);
  assert.ok(result.ok, result.reason);
  return result;
};

describe('verify', () => {
  for (const rules of PUZZLES) {
    it(`replays ${rules.name} to the same state at every level, and refuses one point more`, () => {
      for (const difficulty of levelsOf(rules)) {
        const played = playedRecord(rules, { difficulty }, 60);
        assert.deepEqual(holds(played.record).state, played.state);
        refused({ ...played.record, score: played.record.score + 1 }, 'wrong-score');
      }
    });
  }

  it('tells all that a leaderboard needs', () => {
    const assists = ['hint', 'undo'];
    const facts = { rules: 1, options: record.options, score: state.score, over: true, rating: mackerel.rate(state) };
    assert.deepEqual(verify({ ...record, assists }, { allowAssists: assists }), {
      ok: true,
      ...game,
      ...facts,
      assists,
      hasSetup: false,
      state,
    });
  });

  it('takes a byte order mark, CRLF, indentation and any order of keys', () => {
    const reversed = Object.fromEntries(Object.entries(record).reverse());
    assert.deepEqual(
      verify(`\ufeff${JSON.stringify(reversed, null, '\t').replaceAll('\n', '\r\n')}\r\n`),
      holds(record),
    );
  });

  it('refuses text that is not JSON, and does not repeat it', () => {
    refused(' \n', 'bad-json', /empty/);
    for (const text of [json.slice(0, -1), json + json, '\x1b[2J']) refused(text, 'bad-json', /^[\w .]+$/);
  });

  it('names the field that is missing, unknown or of the wrong kind', () => {
    for (const value of [null, 7, [], true]) refused(value, 'bad-record', /record must be an object/);
    for (const field of Object.keys(record)) {
      for (const value of [undefined, true]) refused({ ...record, [field]: value }, 'bad-record', RegExp(field));
    }
    refused({ ...record, format: '1' }, 'bad-record', /^record.format must be a whole number$/);
    const bad = { extra: 1, difficulty: 99, assists: ['luck'], options: { a: 1 }, setup: { score: 9 }, score: 0.5 };
    for (const [field, value] of Object.entries(bad))
      refused({ ...record, [field]: value }, 'bad-record', RegExp(field));
  });

  it('does not throw for what is not JSON data', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    for (const input of [undefined, Symbol(), () => {}, { score: 1n }, proxy, { toJSON: () => assert.fail('no') }]) {
      assert.equal(verify(input).code, 'bad-record');
    }
  });

  it('refuses an unknown format, puzzle or rules', () => {
    refused({ format: 3, later: 'layout' }, 'unknown-format', /format 3/);
    for (const puzzle of ['chess', 'constructor']) refused({ ...record, puzzle }, 'unknown-puzzle', RegExp(puzzle));
    for (const rules of [0, 99]) refused({ ...record, rules }, 'unknown-rules', RegExp(`rules ${rules}`));
  });

  it('gives the index of an illegal move, a malformed one, and one after the end', () => {
    const { moves } = record;
    const cases = [
      [0, { type: 'weave', spool: 999 }],
      [3, null],
      [moves.length, moves[0]],
    ];
    for (const [index, move] of cases) {
      const result = verify({ ...record, moves: moves.toSpliced(index, 0, move) });
      assert.deepEqual([result.code, result.move], ['illegal-move', index]);
    }
  });
});

describe("verify's limits", () => {
  it('takes 4 MB and no more, counted in bytes', () => {
    holds(json.padEnd(MAX_BYTES));
    refused(json.padEnd(MAX_BYTES + 1), 'too-large', /4 MB/);
    refused({ ...record, setup: { a: '€'.repeat(MAX_BYTES / 2) } }, 'too-large');
  });

  it('takes 50,000 moves and no more', () => {
    const fresh = playedRecord(mako, {}, 0).record;
    const waits = (count) => ({ ...fresh, moves: Array(count).fill({ type: 'wait', ms: 0 }) });
    holds(waits(MAX_MOVES));
    refused(waits(MAX_MOVES + 1), 'too-many-moves', /50,000/);
  });

  it('takes a seed of 256 characters and no more', () => {
    holds(playedRecord(mackerel, { seed: 'x'.repeat(MAX_SEED) }, 2).record);
    refused({ ...record, seed: 'x'.repeat(MAX_SEED + 1) }, 'seed-too-long', /256/);
  });

  it('refuses deep nesting and cycles, but not brackets in a seed', () => {
    const nest = (depth) => JSON.parse(`${'['.repeat(depth)}null${']'.repeat(depth)}`);
    refused(nest(MAX_DEPTH), 'bad-record');
    refused(nest(MAX_DEPTH + 1), 'too-deep', /16/);
    const cycle = { ...record, setup: {} };
    cycle.setup.again = cycle;
    assert.equal(verify(cycle).code, 'bad-record');
    holds(playedRecord(mackerel, { seed: `\\"${'[{'.repeat(50)}` }, 2).record);
  });

  it('refuses the costliest inputs within a heap of 256 MB', (t) => {
    const script = `
      import { verify } from ${JSON.stringify(import.meta.resolve('../../src/entries/core.ts'))};
      const record = ${JSON.stringify({ ...record, moves: [] })};
      const crowd = (item) => '[' + (item + ',').repeat((${MAX_BYTES} - 300) / (item.length + 1)) + '0]';
      const inputs = [
        () => ' '.repeat(64e6),
        () => '['.repeat(${MAX_BYTES}),
        () => JSON.stringify(record).replace('"moves":[]', '"moves":' + crowd('{}')),
        () => JSON.stringify(record).replace('"moves"', '"setup":{"a":' + crowd('[[[[[[[[]]]]]]]]') + '},"moves"'),
        () => ({ ...record, setup: { a: Array(1e8) } }),
        () => ({ ...record, setup: { a: Array(1000).fill({ ['k'.repeat(1e6)]: 1 }) } }),
        () => Array.from({ length: 1e5 }).reduce((inner) => [inner], []),
      ];
      console.log(JSON.stringify(inputs.map((make) => {
        const input = make();
        const started = performance.now();
        return [verify(input).code, Math.round(performance.now() - started)];
      })));`;
    const flags = ['--max-old-space-size=256', '--import', 'tsx', '--input-type=module'];
    const results = JSON.parse(execFileSync(process.execPath, flags, { input: script, encoding: 'utf8' }));
    assert.deepEqual(
      results.map(([code]) => code),
      ['too-large', 'too-deep', 'too-many-moves', 'bad-record', 'too-large', 'too-large', 'too-deep'],
    );
    t.diagnostic(`milliseconds to refuse each: ${results.map(([, ms]) => ms).join(', ')}`);
  });
});

describe('verify with no expectation', () => {
  for (const rules of PUZZLES) {
    it(`trusts nothing that a ${rules.name} record brings of its own`, () => {
      const setup = toSetup(rules.start({ seed: 'other' }));
      const cases = [
        [playedRecord(rules, { setup }, 3).record, 'unexpected-game'],
        [playedRecord(rules, { goal: { moves: 1 } }).record, 'unexpected-game'],
        [{ ...playedRecord(rules, {}, 3).record, assists: ['untimed'] }, 'assisted'],
        [playedRecord(rules, {}, 1).record, 'unfinished'],
      ];
      for (const [each, code] of cases) {
        assert.equal(inspect(each).ok, true);
        for (const expect of [undefined, null, {}]) assert.equal(verify(each, expect).code, code);
      }
    });
  }

  it('opens both formats', () => {
    for (const format of [1, 2]) assert.equal(verify({ ...record, format }).score, state.score);
  });
});

describe('verify with expect', () => {
  it('takes the expected game', () => {
    for (const more of [{}, { rules: 1, options: {}, setup: null }, { setup: {} }]) holds(record, { ...game, ...more });
  });

  it('refuses another game before replaying it', () => {
    for (const [field, value] of Object.entries({ puzzle: 'mako', difficulty: 1, seed: 'Harbor', rules: 2 })) {
      refused({ ...record, moves: [null] }, 'unexpected-game', RegExp(field), { ...game, [field]: value });
    }
  });

  it('expects the default options unless told others', () => {
    const { choices, default: usual } = mullet.options.scoring;
    const options = { scoring: choices.find((choice) => choice !== usual) };
    const expect = { puzzle: 'mullet', difficulty: 1, seed: 'harbor' };
    const [plain, other] = [{}, { options }].map((settings) => playedRecord(mullet, settings).record);
    holds({ ...plain, options: {} }, { ...expect, options: { scoring: usual } });
    holds(other, { ...expect, options });
    refused(other, 'unexpected-game', /options/, expect);
    refused(plain, 'unexpected-game', /options/, { ...expect, options });
  });

  it('refuses any setup unless told which, and compares it by content', () => {
    const setup = setupOf(mackerel, mackerel.start({ difficulty: 2, seed: 'other' }));
    const staged = playedRecord(mackerel, { difficulty: 2, setup }).record;
    assert.ok(holds(staged, { ...game, setup: Object.fromEntries(Object.entries(setup).reverse()) }).hasSetup);
    refused(staged, 'unexpected-game', /setup/, game);
    refused(record, 'unexpected-game', /setup/, { ...game, setup });
  });

  it('refuses an unfinished game, which inspect takes', () => {
    const begun = playedRecord(mackerel, { difficulty: 2 }, 2).record;
    assert.equal(holds(begun).over, false);
    refused(begun, 'unfinished', /not finished/, game);
  });

  it('says when the fault is in what is expected', () => {
    for (const expect of ['mackerel', 0, { ...game, options: { nope: 1 } }])
      refused(record, 'bad-expect', /expect/, expect);
  });
});
