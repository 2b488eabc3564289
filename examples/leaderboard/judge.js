/** Decides whether a submitted record counts. It is a pure function: any copy of the server gives the same answer. */
import { dailySeed, verify } from 'shoal-puzzles/core';

export const GAME = { puzzle: 'mackerel', difficulty: 1 };

/** A game that was begun before midnight may be handed in for this long after it. */
const GRACE = 60 * 60 * 1000;

/** @type {(time: number) => string} */
export const seedAt = (time) => dailySeed(new Date(time).toISOString().slice(0, 10));

/**
 * @param {string} record The record's JSON, as it was sent.
 * @param {number} now
 * @returns {import('shoal-puzzles/core').VerifyResult}
 */
export function judge(record, now) {
  const result = verify(record, { ...GAME, seed: seedAt(now) });
  if (result.ok || result.code !== 'unexpected-game') return result;
  return verify(record, { ...GAME, seed: seedAt(now - GRACE) });
}
