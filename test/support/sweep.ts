import assert from 'node:assert/strict';

/** `npm run test:full` sets this, and runs the long sweeps that `npm test` samples. */
export const FULL = process.env.SHOAL_FULL === '1';

export const sweep = (sample, full) => (FULL ? full : sample);

/** Asserts that `draws` holds just the keys of `weights`, each within four standard deviations of its share. */
export function assertShares(draws, weights) {
  const total = Object.values(weights).reduce((a, b) => a + b, 0);
  const counts = new Map();
  for (const draw of draws) counts.set(String(draw), (counts.get(String(draw)) ?? 0) + 1);
  for (const key of counts.keys()) assert.ok(weights[key] > 0, `${key} should never be dealt`);
  for (const [key, weight] of Object.entries(weights)) {
    const expected = (draws.length * weight) / total;
    const slack = 4 * Math.sqrt(expected * (1 - weight / total));
    const count = counts.get(key) ?? 0;
    assert.ok(!weight || expected > slack, `too few draws to tell whether ${key} is ever dealt`);
    assert.ok(Math.abs(count - expected) <= slack, `${key} was dealt ${count} times, not about ${expected}`);
  }
}

export const evenly = (keys) => Object.fromEntries(keys.map((key) => [key, 1]));
