import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { PUZZLES } from '../../src/puzzles/all/list.js';
import { levelsOf } from '../support/contract.js';
import { finalHash } from '../support/finals.js';

const read = (path) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), 'utf8');
const finals = JSON.parse(read('finals.json'));

for (const rules of PUZZLES) {
  it(`${rules.name}: the released records of every level reach the same final states`, () => {
    const { fields, hashes } = finals[rules.name];
    for (const level of levelsOf(rules)) assert.ok(`${rules.name}-${level}` in hashes, `level ${level} has a record`);
    for (const [name, expected] of Object.entries(hashes)) {
      assert.equal(finalHash(read(`records/${name}.json`), fields), expected, name);
    }
  });
}
