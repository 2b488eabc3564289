/** Verifies records away from the server's own thread, so that a costly one holds up no other request. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** @typedef {{ ok: true, score: number, assisted: boolean, fingerprint: string }} Accepted */
/** @typedef {Accepted | { ok: false, code: string, reason: string }} Verdict */

/** A real game verifies in milliseconds. */
const TIME_LIMIT_MS = 10_000;

/**
 * @param {string} record The record's JSON, as it was sent.
 * @param {string} day The day whose game it must be.
 * @returns {Promise<Verdict>}
 */
export async function judge(record, day) {
  const worker = new Worker(new URL('judge-worker.js', import.meta.url), { workerData: { record, day } });
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  try {
    const [verdict] = await once(worker, 'message', { signal });
    return verdict;
  } catch (error) {
    if (!signal.aborted) throw error;
    return { ok: false, code: 'too-costly', reason: 'The record takes too long to verify.' };
  } finally {
    await worker.terminate();
  }
}
