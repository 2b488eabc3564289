/** Runs the steps of a test run and adds up their results. It imports only Node, as set-up is one of the steps. */
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../project.mjs';

/** @typedef {{ passed: number, failed: number, skipped: number }} Tally */

export class TestRun {
  /** @type {Tally} */
  #total = { passed: 0, failed: 0, skipped: 0 };
  /** @type {string[]} */
  #failures = [];

  /**
   * Runs Node with these arguments. Steps overlap, so each one's output is held back and printed whole.
   * @param {string} name
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} [env]
   * @returns {Promise<boolean>} Whether it passed. A step that fails counts as one failure.
   */
  async step(name, args, env) {
    const ok = await this.#run(name, args, env);
    return this.#add(name, { passed: 0, failed: ok ? 0 : 1, skipped: 0 });
  }

  /**
   * A step that writes its tally to the file that `SHOAL_TALLY` names. One that writes none, runs no test, or fails
   * with no failed test to show, counts as one failure.
   * @param {string} name
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} [env]
   */
  async tests(name, args, env) {
    const folder = mkdtempSync(join(tmpdir(), 'shoal-tally-'));
    const file = join(folder, 'tally.json');
    const ok = await this.#run(name, args, { ...env, SHOAL_TALLY: file });
    /** @type {Tally} */
    const tally = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { passed: 0, failed: 0, skipped: 0 };
    rmSync(folder, { recursive: true });
    if (!ok || !tally.passed) tally.failed ||= 1;
    return this.#add(name, tally);
  }

  /** Prints the totals as the last line, and sets the exit code. */
  finish() {
    const { passed, failed, skipped } = this.#total;
    console.log();
    if (skipped) console.log(`Skipped: ${skipped}.`);
    if (failed) console.log(`Failed: ${this.#failures.join(', ')}.`);
    console.log(`${passed} passed, ${failed} failed`);
    process.exitCode = failed ? 1 : 0;
  }

  /**
   * @param {string} name
   * @param {Tally} tally
   */
  #add(name, { passed, failed, skipped }) {
    this.#total.passed += passed;
    this.#total.failed += failed;
    this.#total.skipped += skipped;
    if (failed) this.#failures.push(name);
    return !failed;
  }

  /**
   * @param {string} name
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} [env]
   */
  async #run(name, args, env) {
    console.log(`> ${name}…`);
    const started = Date.now();
    const child = spawn(process.execPath, args, {
      cwd: ROOT,
      env: { ...process.env, ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    child.on('error', (error) => (output += error.message));
    const ok = (await new Promise((resolve) => child.on('close', resolve))) === 0;
    if (output.trim()) console.log(output.trimEnd());
    console.log(`> ${name}: ${ok ? 'done' : 'FAILED'} in ${Math.round((Date.now() - started) / 1000)} s`);
    return ok;
  }
}

export const SETUP = ['scripts/setup.mjs'];
export const BUILD = ['--import', 'tsx', 'scripts/build/main.ts'];
export const BROWSER_TESTS = ['node_modules/@web/test-runner/dist/bin.js', '--static-logging'];

/**
 * @param {string[]} files
 * @param {string[]} [flags]
 */
export const nodeTests = (files, flags = []) => [
  ...['--import', 'tsx', '--test', ...flags],
  ...['--test-reporter=spec', '--test-reporter-destination=stdout'],
  ...['--test-reporter=./scripts/test/tally.mjs', '--test-reporter-destination=stderr'],
  ...files,
];
