/** The parts of the tooling that could be wrong without anything else showing it. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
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

describe('the count that .ci/run ends with', () => {
  /** Runs it with an `npm` that only prints what the runners would, and ends as they would. */
  function lastLine(printed, status) {
    const npm = write('npm', `#!/bin/sh\n[ "$1" = test ] || exit 0\ncat <<'END'\n${printed}\nEND\nexit ${status}\n`);
    chmodSync(npm, 0o755);
    const env = { ...process.env, PATH: `${folder}:${process.env.PATH}` };
    const result = spawnSync('sh', [fromRoot('.ci/run')], { env, encoding: 'utf8' });
    return [result.status, result.stdout.trimEnd().split('\n').at(-1)];
  }
  const browser = (passed, failed) =>
    `Chromium: |█| 1/2 test files | 1 passed, 0 failed\nChromium: |██| 2/2 test files | ${passed} passed, ${failed} failed\nFinished running tests in 3s`;

  it('adds up both runners', () => {
    assert.deepEqual(lastLine(`ℹ pass 7\nℹ fail 0\n${browser(5, 0)}\nℹ pass 1`, 0), [0, '13 passed, 0 failed']);
    assert.deepEqual(lastLine(`ℹ pass 7\nℹ fail 2\n${browser(5, 1)}`, 1), [1, '12 passed, 3 failed']);
  });

  it('counts a step that fails with no test to show for it', () => {
    assert.deepEqual(lastLine('The linter found a fault.', 1), [1, '0 passed, 1 failed']);
  });
});
