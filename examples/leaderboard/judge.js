/** Verifies records away from the server's own thread, so that a costly one holds up no other request. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';

/**
 * @typedef {object} Job
 * @property {string} text The record's JSON, as it was sent.
 * @property {import('shoal-puzzles/core').Expect} expect
 * @property {boolean} [unfinished] Whether a game that is not over is accepted.
 * @property {string} [earlier] A record that this one must continue.
 */
/** @typedef {{ ok: true, over: boolean, score: number, assisted: boolean, fingerprint: string, record: string }} Accepted */
/** @typedef {Accepted | { ok: false, code: string, reason: string }} Verdict */

const THREADS = Math.max(2, Math.min(8, availableParallelism()));

/** A real game verifies in milliseconds, and the costliest record in about two seconds. */
const TIME_LIMIT_MS = 10_000;

/** The most text that may wait for a thread, which bounds the server's memory. */
const MAX_BACKLOG = 64 * 1024 * 1024;

function startThread() {
  const thread = new Worker(new URL('judge-worker.js', import.meta.url));
  thread.unref();
  return thread;
}

/** Starts the threads, and returns the function that gives a verdict. */
export function createJudge() {
  const idle = Array.from({ length: THREADS }, startThread);
  /** @type {((thread: Worker) => void)[]} */
  const waiting = [];
  let backlog = 0;

  /** @param {Worker} thread */
  function release(thread) {
    const next = waiting.shift();
    if (next) next(thread);
    else idle.push(thread);
  }

  /** @type {(job: Job) => Promise<Verdict>} */
  return async function judge(job) {
    if (backlog > MAX_BACKLOG) return { ok: false, code: 'busy', reason: 'The server is busy. Try again in a moment.' };
    backlog += job.text.length;
    /** @type {Worker} */
    let thread = idle.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
    const signal = AbortSignal.timeout(TIME_LIMIT_MS);
    try {
      thread.postMessage(job);
      const [verdict] = await once(thread, 'message', { signal });
      return verdict;
    } catch (error) {
      void thread.terminate();
      thread = startThread();
      if (!signal.aborted) throw error;
      return { ok: false, code: 'too-costly', reason: 'The record takes too long to verify.' };
    } finally {
      backlog -= job.text.length;
      release(thread);
    }
  };
}
