/** Verifies one record, in a thread of its own, and posts the verdict. */
import { createHash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { dailySeed, mackerel, verify } from 'shoal-puzzles/core';
import { GAME } from './game.js';

/**
 * Names a game by the positions that it went through. Unlike a hash of the text, this stays the same when a copy is
 * spaced differently, has its assists taken out, or is padded with fields that mean nothing.
 * @param {import('shoal-puzzles/core').MackerelMove[]} moves The moves of a verified record.
 * @param {string} seed
 */
function fingerprintOf(moves, seed) {
  const hash = createHash('sha256');
  let state = mackerel.start({ seed, difficulty: GAME.difficulty });
  for (const move of moves) {
    const played = mackerel.play(state, move);
    if (played.ok) hash.update(JSON.stringify((state = played.state)));
  }
  return hash.digest('hex');
}

/** @type {(record: string, day: string) => import('./judge.js').Verdict} */
function verdictOn(record, day) {
  const seed = dailySeed(day);
  const result = verify(record, { ...GAME, seed, allowAssists: ['undo', 'hint'] });
  if (!result.ok) return result;
  const fingerprint = fingerprintOf(JSON.parse(record).moves, seed);
  return { ok: true, score: result.score, assisted: result.assists.length > 0, fingerprint };
}

parentPort?.postMessage(verdictOn(workerData.record, workerData.day));
