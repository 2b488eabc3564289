import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { dailySeed } from '../../src/entries/core.js';

describe('dailySeed', () => {
  it('names the date', () => assert.equal(dailySeed('2027-01-31'), 'daily-2027-01-31'));

  it('knows leap days', () => assert.equal(dailySeed('2028-02-29'), 'daily-2028-02-29'));

  it('refuses any other spelling, which would deal another game', () => {
    for (const date of [
      '2027-1-31',
      '2027-13-01',
      '2027-01-00',
      '2027-02-29',
      '2027-02-30',
      '2100-02-29',
      '2027-04-31',
      '2027-01-31\n',
      '2027-01-31T00:00Z',
      new Date(0),
      null,
    ]) {
      assert.throws(() => dailySeed(date), { name: 'RangeError', message: /^date must/ });
    }
  });
});
