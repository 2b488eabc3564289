/** Verifies records in a thread of its own, and posts a verdict on each. */
import { parentPort } from 'node:worker_threads';
import { continues, verify } from 'shoal-puzzles/core';
import { compact, fingerprintOf } from './records.js';

/** The most that is stored of one game. A record of real play is far smaller. */
const MAX_KEPT = 512 * 1024;

/** @type {(job: import('./judge.js').Job) => import('./judge.js').Verdict} */
function verdictOn({ text, expect, unfinished, earlier }) {
  const result = verify(text, expect);
  // `unfinished` is the last thing that `verify` checks, so such a record holds in every other way.
  if (!result.ok && !(unfinished && result.code === 'unfinished')) return result;
  if (earlier && !continues(earlier, text)) {
    return { ok: false, code: 'not-continued', reason: 'This game does not continue the attempt that is kept.' };
  }
  const game = compact(text);
  const record = JSON.stringify(game);
  if (record.length > MAX_KEPT)
    return { ok: false, code: 'too-large', reason: 'This game has too many moves to keep.' };
  const assisted = game.assists.length > 0;
  return { ok: true, over: result.ok, score: game.score, assisted, fingerprint: fingerprintOf(game), record };
}

parentPort?.on('message', (job) => parentPort?.postMessage(verdictOn(job)));
