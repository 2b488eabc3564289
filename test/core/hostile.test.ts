/** Records built to cost `verify` dearly, and slips in what a leaderboard expects. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { it } from 'node:test';
import { mackerel, verify } from '../../src/entries/core.js';
import { playedRecord } from '../cli/records.js';
import { sweep } from '../support/sweep.js';

const { record } = playedRecord(mackerel, { seed: 'café' });
const game = { puzzle: 'mackerel', difficulty: 1, seed: 'café' };

it('refuses hostile structure in every field, within a heap of 256 MB', (t) => {
  const script = `
    import { verify } from ${JSON.stringify(import.meta.resolve('../../src/entries/core.ts'))};
    import { PUZZLES } from ${JSON.stringify(import.meta.resolve('../../src/puzzles/all/list.ts'))};
    const many = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join();
    const structures = [
      '{"a":[' + many(25000, () => '{"1000":0}') + ']}',
      '[[' + many(440000, () => '{"30":0}') + ']]',
      '{' + many(330000, (i) => '"k' + i + '":0') + '}',
      '[[' + many(1200, (i) => '{' + many(190, (j) => '"k' + (i * 190 + j) + '":0') + '}') + ']]',
      '[[' + many(${sweep(60_000, 700_000)}, () => '[]') + ']]',
    ];
    let [passed, slowest] = [0, 0];
    for (const { name, setupFields } of PUZZLES.slice(0, ${sweep(1, Infinity)})) {
      const base = { format: 2, puzzle: name, rules: 1, difficulty: 1, seed: '', options: {}, assists: [], moves: [], score: 0 };
      const records = [
        ...[...Object.keys(base), 'setup', 'goal'].map((field) => ({ ...base, [field]: '@' })),
        ...setupFields.slice(0, ${sweep(1, Infinity)}).map((field) => ({ ...base, setup: { [field]: '@' } })),
        { ...base, moves: ['@'] },
      ];
      for (const record of records) for (const structure of structures) {
        const text = JSON.stringify(record).replace('"@"', structure);
        const started = performance.now();
        const { ok, code } = verify(text, { puzzle: name, difficulty: 1, seed: '' });
        if (ok || code === 'unfinished') passed++;
        slowest = Math.max(slowest, performance.now() - started);
      }
    }
    console.log(JSON.stringify({ passed, slowest }));`;
  const flags = ['--max-old-space-size=256', '--import', 'tsx', '--input-type=module'];
  const { passed, slowest } = JSON.parse(execFileSync(process.execPath, flags, { input: script, encoding: 'utf8' }));
  assert.equal(passed, 0);
  t.diagnostic(`the slowest refusal took ${Math.round(slowest)} ms`);
});

it('lets no slip in expect open a leaderboard', () => {
  const { puzzle, difficulty, seed } = game;
  for (const expect of [
    { puzzle, seed, level: 4 },
    { puzzle, difficulty, sede: 'x' },
    { ...game, seed: undefined },
    { ...game, allowAssists: 'hint' },
    { ...game, goal: { turns: 3 } },
    Promise.resolve(game),
  ]) {
    assert.equal(verify(record, expect).code, 'bad-expect');
  }
  for (const expect of [{}, { puzzle }, { ...game, title: 'Extra' }]) assert.ok(verify(record, expect).ok);
});

it('refuses the assists that are not allowed', () => {
  const codes = [undefined, ['hint'], ['undo'], []].map(
    (allowAssists) => verify({ ...record, assists: ['hint'] }, { ...game, allowAssists }).code,
  );
  assert.deepEqual(codes, ['assisted', undefined, 'assisted', 'assisted']);
});

it('names a changed seed as the likely cause', () => {
  for (const expect of [undefined, game]) {
    assert.match(verify({ ...record, seed: game.seed.normalize('NFD') }, expect).reason, /decomposed accent/);
    assert.match(verify({ ...record, seed: 'caf\ufffd' }, expect).reason, /UTF-8/);
  }
});
