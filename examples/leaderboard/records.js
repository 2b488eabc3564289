/** What is kept of a record that has been verified. */
import { createHash } from 'node:crypto';

/** @typedef {import('shoal-puzzles/core').GameRecord<{ type: string, ms?: number }>} GameRecord */

/**
 * The record without its padding: spaces, repeated keys, and waits that are empty or split. It plays the same.
 * @param {string} text
 * @returns {GameRecord}
 */
export function compact(text) {
  /** @type {GameRecord} */
  const record = JSON.parse(text.trim());
  /** @type {GameRecord['moves']} */
  const moves = [];
  for (const move of record.moves) {
    const last = moves.at(-1);
    if (move.ms && last?.ms) last.ms = Math.min(last.ms + move.ms, Number.MAX_SAFE_INTEGER);
    else if (move.ms !== 0) moves.push(move);
  }
  return { ...record, moves };
}

/**
 * Names a game by its moves. It stays the same when a copy has its keys in another order, its assists taken out, or its
 * waits changed.
 * @param {GameRecord} record
 */
export function fingerprintOf({ puzzle, rules, seed, score, moves }) {
  const played = moves.filter(({ type }) => type !== 'wait').map((move) => Object.entries(move).sort());
  return createHash('sha256')
    .update(JSON.stringify([puzzle, rules, seed, score, played]))
    .digest('hex');
}
