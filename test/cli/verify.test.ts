/** The built command, run as a user would run it. */
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { buildSync } from 'esbuild';
import { fromRoot } from '../../scripts/project.mjs';
import { dailyChallenge } from '../../src/entries/challenges.js';
import { mackerel, mullet, verify } from '../../src/entries/core.js';
import { MAX_BYTES } from '../../src/core/limits.js';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { pike } from '../core/pike.js';
import { playedRecord, setupOf } from './records.js';

const { bin, version } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const command = fromRoot(bin['shoal-puzzles']);
const cwd = mkdtempSync(join(tmpdir(), 'shoal-cli-'));
after(() => rmSync(cwd, { recursive: true }));

const run = (args, input = '') => spawnSync(process.execPath, [command, ...args], { cwd, input, encoding: 'utf8' });
const results = (args, verb = 'verify') =>
  run([verb, '--json', ...args])
    .stdout.trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const codes = (args, verb) => results(args, verb).map(({ code = 'ok' }) => code);

function save(name, content) {
  writeFileSync(
    join(cwd, name),
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return name;
}

const { record } = playedRecord(mackerel, { difficulty: 2, seed: 'Köln 🐟' });
const good = save('good.json', record);
const bad = save('bad.json', { ...record, score: record.score + 1 });
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('shoal-puzzles verify', () => {
  it('prints its usage and version', () => {
    for (const args of [['--help'], ['verify', '-h']]) {
      const { status, stdout } = run(args);
      assert.equal(status, 0);
      assert.match(stdout, /^Usage: shoal-puzzles verify/);
    }
    assert.equal(run(['--version']).stdout, `${version}\n`);
  });

  it('exits 0 when a record of each puzzle holds', () => {
    const files = PUZZLES.map((rules) => save(`${rules.name}.json`, playedRecord(rules, {}, 5).record));
    const { status, stdout } = run(['inspect', ...files]);
    assert.equal(status, 0);
    for (const { name } of PUZZLES)
      assert.match(stdout, RegExp(`^${name}.json: ok: ${name} level 1, seed "harbor"`, 'm'));
  });

  it('exits 1 when any does not, and goes on to the rest', () => {
    const { status, stdout } = run(
      ['verify', '--allow-assists=hint', bad, '-'],
      JSON.stringify({ ...record, assists: ['hint'] }),
    );
    const { score, rating } = verify(record);
    assert.equal(status, 1);
    assert.deepEqual(stdout.split('\n'), [
      `bad.json: refused (wrong-score): The record claims ${score + 1} points, and its moves give ${score}.`,
      `standard input: ok: mackerel level 2, seed "Köln 🐟", score ${score}, rated ${rating}, assisted by hint`,
      '',
    ]);
  });

  it("gives verify's result as one line of JSON for each file", () => {
    const { state, ...facts } = verify(record);
    const illegal = { ...record, moves: [null] };
    assert.deepEqual(results([good, save('illegal.json', illegal)]), [
      { file: good, ...facts },
      { file: 'illegal.json', ...verify(illegal) },
    ]);
  });

  it('reads files as editors and Windows shells save them', () => {
    const text = `${JSON.stringify(record, null, 4).replaceAll('\n', '\r\n')}\r\n`;
    const forms = [text, `\ufeff${text}`, utf16(`\ufeff${text}`), utf16(`\ufeff${text}`).swap16()];
    for (const result of results(forms.map((form, index) => save(`form ${index}.json`, form)))) {
      assert.deepEqual([result.ok, result.seed], [true, record.seed], result.file);
    }
  });

  it('reads JSON Lines, expands a pattern, and expects a goal', () => {
    const timed = playedRecord(mackerel, { goal: { moves: 2 } }).record;
    save('entries.jsonl', `${JSON.stringify(record)}\r\n\r\n${JSON.stringify(timed)}\r\n{\r\n`);
    assert.deepEqual(
      results(['*.jsonl'], 'inspect').map(({ file, line, ok }) => [file, line, ok]),
      [
        ['entries.jsonl', 1, true],
        ['entries.jsonl', 3, true],
        ['entries.jsonl', 4, false],
      ],
    );
    assert.deepEqual(codes(['--goal', '{"moves":2}', 'entries.jsonl', '*.none']), [
      'unexpected-game',
      'ok',
      'bad-json',
      'unreadable',
    ]);
  });

  it('trusts no setup, goal, assist or unfinished game that no flag allows, and inspects them all', () => {
    const files = [
      save('easy.json', playedRecord(mackerel, { setup: { chain: 50 } }).record),
      save('short.json', playedRecord(mackerel, { goal: { moves: 2 } }).record),
      save('helped.json', { ...record, assists: ['undo', 'hint'] }),
      save('open.json', playedRecord(mackerel, {}, 2).record),
    ];
    assert.deepEqual(codes(files), ['unexpected-game', 'unexpected-game', 'assisted', 'unfinished']);
    assert.deepEqual(codes([...files, bad], 'inspect'), ['ok', 'ok', 'ok', 'ok', 'wrong-score']);
    const allowing = (...lists) => codes([...lists.map((list) => `--allow-assists=${list}`), 'helped.json'])[0];
    assert.deepEqual(
      [allowing('undo'), allowing('none'), allowing('Hint, undo'), allowing('undo', 'hint')],
      ['assisted', 'assisted', 'ok', 'ok'],
    );
  });

  it('reads a JSON array, and never passes one that is damaged', () => {
    const tricky = playedRecord(mackerel, { seed: '"],[{\\' }).record;
    const text = JSON.stringify([record, { ...record, score: -1 }, tricky], null, 2);
    assert.deepEqual(
      results([save('list.json', `${text}\r\n`)]).map(({ index, code = 'ok' }) => `${index} ${code}`),
      ['0 ok', '1 wrong-score', '2 ok'],
    );
    assert.match(run(['verify', 'list.json']).stdout, /^list.json\[1\]: refused/m);
    const one = JSON.stringify([record]);
    for (const damaged of [one.slice(0, -1), one.slice(0, -20), `${one}x`, one + one, `${one}]`]) {
      assert.deepEqual(codes([save('damaged.json', damaged)]), ['bad-json'], damaged.slice(-30));
    }
    assert.deepEqual(codes([save('none.json', '[]')]), ['bad-record']);
  });

  it('expects the puzzle of a day', () => {
    const file = save('day.json', playedRecord(mullet, dailyChallenge('mullet', '2027-01-31')).record);
    const on = (date) => codes(['--puzzle=mullet', `--daily=${date}`, file])[0];
    assert.deepEqual([on('2027-01-31'), on('2027-02-01')], ['ok', 'unexpected-game']);
  });

  it('knows the puzzles of a file or a package, in each version of their rules', () => {
    const entryPoints = [fromRoot('test/core/pike.ts')];
    buildSync({ entryPoints, outfile: join(cwd, 'node_modules/pike/rules.js'), bundle: true, format: 'esm' });
    save('node_modules/pike/package.json', { type: 'module', exports: { './rules': './rules.js' } });
    const files = [1, 2].map((rules) => save(`pike-${rules}.json`, playedRecord(pike, { rules }).record));
    assert.deepEqual(codes(files), ['unknown-puzzle', 'unknown-puzzle']);
    assert.deepEqual(codes(['--with', 'pike/rules', ...files, good]), ['ok', 'ok', 'ok']);
    const byPath = ['--with', 'node_modules/pike/rules.js', '--puzzle', 'pike', '--rules', '1'];
    assert.deepEqual(codes([...byPath, ...files]), ['ok', 'unexpected-game']);

    const faults = {
      'missing.js': /could not load missing.js: Cannot find module/,
      [save('page.mjs', 'document.title;')]: /document is not defined/,
      [save('bare.mjs', 'export const a = 1;')]: /found no puzzle in bare.mjs/,
      [save('twin.mjs', 'export default { name: "mako", at() {}, play() {} };')]: /second puzzle named mako/,
    };
    for (const [module, message] of Object.entries(faults)) {
      const { status, stderr } = run(['verify', '--with', module, good]);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }
  });

  it('names the file and the cause for anything else', () => {
    const cases = [
      ['missing.json', /no such file/],
      ['.', /a folder/],
      [save('empty.json', ''), /empty/],
      [save('cut.json', JSON.stringify(record).slice(0, 200)), /not JSON/],
      [save('latin.json', Buffer.from(JSON.stringify({ ...record, seed: 'Köln' }), 'latin1')), /as UTF-8/],
      [save('odd.json', utf16('\ufeff{}').subarray(0, 5)), /not JSON/],
    ];
    const lines = run(['verify', ...cases.map(([file]) => file)]).stdout.split('\n');
    cases.forEach(([file, cause], index) => {
      assert.ok(lines[index].startsWith(`${file}: refused`), lines[index]);
      assert.match(lines[index], cause);
    });
  });

  it('takes the largest record in UTF-16, and reads no more of a huge file', () => {
    const largest = JSON.stringify(playedRecord(mackerel).record).padEnd(MAX_BYTES);
    truncateSync(join(cwd, save('huge.json', '')), 3 * 2 ** 30);
    assert.deepEqual(codes([save('largest.json', utf16(`\ufeff${largest}`)), 'huge.json']), ['ok', 'too-large']);
  });

  it('lets no seed, key or file name steer the terminal or forge a line', () => {
    const hostile = '\x1b[2J\x9b\r\nforged: ok\u202e\u2028\u{e0041}';
    const seeded = save('seeded.json', playedRecord(mackerel, { seed: hostile }).record);
    const files = [seeded, save('keyed.json', { ...record, [hostile]: 1 }), hostile];
    for (const flags of [[], ['--json']]) assert.match(run(['verify', ...flags, ...files]).stdout, /^([ -~]+\n){3}$/);
    assert.match(run([`--${hostile}`]).stderr, /^([ -~]+\n){2}$/);
    assert.equal(results([seeded])[0].seed, hostile);
  });

  it('holds records to the game that the flags expect', () => {
    const game = ['--puzzle', 'Mackerel', '--difficulty=2', '--seed', record.seed, '--rules', '1'];
    const begun = save('begun.json', playedRecord(mackerel, record, 2).record);
    const setup = setupOf(mackerel, mackerel.start({ difficulty: 2, seed: 'other' }));
    const staged = save('staged.json', playedRecord(mackerel, { ...record, setup }).record);
    assert.deepEqual(codes([...game, good, begun, staged]), ['ok', 'unfinished', 'unexpected-game']);
    assert.deepEqual(codes(['--setup', JSON.stringify(setup), good, staged]), ['unexpected-game', 'ok']);
    for (const flag of ['--puzzle=mako', '--difficulty=1', '--seed=', '--rules=2']) {
      assert.deepEqual(codes([flag, good]), ['unexpected-game'], flag);
    }
    const options = { scoring: mullet.options.scoring.choices.find((each) => each !== mullet.options.scoring.default) };
    const files = [{}, options].map((each, i) => save(`${i}.json`, playedRecord(mullet, { options: each }).record));
    assert.deepEqual(codes(['--options', JSON.stringify(options), ...files]), ['unexpected-game', 'ok']);
  });

  it('exits 2 for a wrong call, and says what is wrong', () => {
    const calls = {
      '': /Give a command/,
      'check good.json': /no command "check"/,
      verify: /Name a file/,
      'verify - -': /only once/,
      'verify --level 2 good.json': /Unknown option '--level'/,
      'verify --json=no good.json': /'--json' does not take an argument/,
      'verify --seed --json good.json': /forget to specify the option argument for '--seed'/,
      'verify --seed a --seed b good.json': /--seed is given twice/,
      'verify --difficulty two good.json': /--difficulty takes a whole number/,
      'verify --puzzle chess good.json': /--puzzle takes one of mackerel/,
      'verify --puzzle mackerel --difficulty 99 good.json': /--difficulty must be/,
      'verify --puzzle mullet --options {"scoring":1} good.json': /--options.scoring must be/,
      'verify --goal {"moves":0} good.json': /--goal.moves must be/,
      'verify --setup [] good.json': /--setup takes a JSON object/,
      'verify --allow-assists undo,hints good.json': /--allow-assists takes one of undo, hint, untimed, not "hints"/,
      'verify --daily 2027-01-31 good.json': /--daily needs --puzzle/,
      'verify --puzzle mako --daily 31.1.2027 good.json': /With --daily, the date must be a real date/,
      'verify --puzzle mako --daily 2027-01-31 --seed a good.json': /does not go with --seed/,
      'inspect --seed a good.json': /--seed goes with "verify" only/,
    };
    for (const [call, message] of Object.entries(calls)) {
      const { status, stdout, stderr } = run(call.split(' ').filter(Boolean));
      assert.deepEqual([status, stdout], [2, ''], call);
      assert.match(stderr, message);
    }
  });

  it('stays quiet, with a true exit code, when its reader has gone', async () => {
    for (const [last, expected] of [
      [good, 0],
      [bad, 1],
    ]) {
      const child = spawn(process.execPath, [command, 'verify', good, good, last], { cwd });
      child.stdout.destroy();
      const [stderr, [status]] = await Promise.all([child.stderr.toArray(), once(child, 'close')]);
      assert.deepEqual([status, stderr.join('')], [expected, '']);
    }
  });
});
