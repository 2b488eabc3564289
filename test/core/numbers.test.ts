/** The translator writes English numbers without `Intl`, and must agree with it. */
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Translator } from '../../src/kit/text/translator.js';

it('writes numbers as Intl does, in every kind of English', () => {
  for (const lang of ['en', 'en-US', 'en-GB', 'en-IN', 'en-ZA']) {
    const translator = new Translator(lang, [{ points: '{number} for {whom}' }]);
    for (const number of [0, 7, -999, 1000, -1000, -123456, 1234567, 0.25, Number.MAX_SAFE_INTEGER, 1e21]) {
      const written = number.toLocaleString(lang).replace('-', '−');
      assert.equal(translator.t('points', { number }), `${written} for {whom}`);
    }
  }
});
