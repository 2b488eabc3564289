/** The parts of the tooling that could be wrong without anything else showing it. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { minifyCss, minifyHtml } from '../../scripts/build/minify-templates.mjs';
import { fromRoot } from '../../scripts/project.mjs';
import { serve } from '../../scripts/serve.js';
import { scratch } from './consumer.js';

const folder = scratch();
const write = (name, text) => {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
};

describe('the lock file', () => {
  it('names no registry, so that it installs from any', () => {
    assert.doesNotMatch(readFileSync(fromRoot('package-lock.json'), 'utf8'), /"resolved":/);
  });
});

describe('the template minifier', () => {
  it('keeps the spaces that show in HTML', () => {
    const source = `<div\n  title="a  > b"\n>\n  <b>\0</b>\n  <i>c\u00a0</i> \0\n  <path d=\0 />\n</div>\n<p> d </p>`;
    assert.equal(minifyHtml(source), '<div title="a  > b"><b>\0</b> <i>c\u00a0</i> \0 <path d=\0 /></div><p>d</p>');
    assert.equal(minifyHtml('<pre>\n  a</pre>'), '<pre>\n  a</pre>');
  });

  it('keeps the spaces that mean something in CSS', () => {
    const source = `
      /* It's a note. */
      @container (width >= 44em) and (height < 9em) {
        .a :hover, .b > .c {
          margin: calc(1px + 0.5em) -10.5px !important;
          content: ' ; /* 0.5 */ ';
        }
      }`;
    const rule = `.a :hover,.b>.c{margin:calc(1px + .5em) -10.5px!important;content:' ; /* 0.5 */ '}`;
    assert.equal(minifyCss(source), `@container (width>= 44em) and (height < 9em){${rule}}`);
  });
});

describe('the static server', () => {
  it('serves its folder and nothing else, on another port when its own is busy', async (t) => {
    mkdirSync(join(folder, 'site/inner'), { recursive: true });
    write('site/inner/index.html', 'inside');
    write('outside.html', 'outside');
    const first = await serve(folder);
    const second = await serve(join(folder, 'site'), { port: Number(new URL(first.url).port) });
    t.after(() => Promise.all([first.close(), second.close()]));
    assert.notEqual(second.url, first.url);
    assert.equal(await (await fetch(`${second.url}inner`)).text(), 'inside');
    for (const path of ['none.js', '..%2Foutside.html', '%', '%00']) {
      assert.equal((await fetch(second.url + path)).status, 404, path);
    }
  });
});

describe('the count that npm test ends with', () => {
  function lastLine(steps) {
    const source = `
      import { nodeTests, TestRun } from ${JSON.stringify(import.meta.resolve('../../scripts/test/steps.mjs'))};
      const run = new TestRun();
      ${steps}
      run.finish();`;
    const { NODE_TEST_CONTEXT, ...env } = process.env;
    const { status, stdout } = spawnSync(process.execPath, [write('run.mjs', source)], { env, encoding: 'utf8' });
    return [status, stdout.trimEnd().split('\n').at(-1)];
  }
  const tests = (...sources) => {
    const files = sources.map((source, i) =>
      write(`${i}.test.mjs`, `import { describe, it } from 'node:test'; ${source}`),
    );
    return `await run.tests('tests', nodeTests(${JSON.stringify(files)}));`;
  };

  it('counts tests, and not suites or skips', () => {
    const suite = `describe('a', () => { it('b', () => {}); it('c', () => {}); it.skip('d'); });`;
    assert.deepEqual(lastLine(tests(suite)), [0, '2 passed, 0 failed']);
  });

  it('counts a failed test, a crashed file, an empty one, a failed step and a silent runner, and goes on', () => {
    const mixed = `describe('a', () => { it('b', () => {}); it('c', () => { throw 1; }); });`;
    const steps = `await run.step('step', ['-e', 'throw 1']); await run.tests('silent', ['-e', '0']);`;
    assert.deepEqual(lastLine(steps + tests(mixed, 'throw 1;', '')), [1, '1 passed, 5 failed']);
  });
});
