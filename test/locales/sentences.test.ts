/** Sentences that the code joins take the punctuation of their script. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sentences } from '../../src/kit/text/words.js';

test('sentences in Latin or Arabic script are joined by a space', () => {
  assert.equal(sentences('Wove red.', false, 'Double!'), 'Wove red. Double!');
  assert.equal(sentences('تم الطرق.', 'متقن!'), 'تم الطرق. متقن!');
});

test('Japanese sentences end in wide marks, with no space between them', () => {
  assert.equal(sentences('赤を織りました。', 'ダブル!', 'ニス3：+3.'), '赤を織りました。ダブル！ニス3：+3。');
  assert.equal(sentences('ニス3', '× 1.5'), 'ニス3 × 1.5');
});
