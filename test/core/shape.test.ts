import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { int, list, nullable, object, oneOf, optional, partial, quote, tuple } from '../../src/core/shape.js';

const digit = int(0, 9);
const refuses = (shape, value, message) => assert.throws(() => shape(value, 'it'), { name: 'RangeError', message });

describe('readers of untrusted JSON', () => {
  it('take whole numbers in range, and turn -0 into 0', () => {
    assert.deepEqual(
      [-0, 9].map((value) => digit(value, 'it')),
      [0, 9],
    );
    for (const value of [-1, 10, 0.5, NaN, '1', 1n, null, [1]]) refuses(digit, value, /^it must be a whole number/);
  });

  it('name the path of the fault', () => {
    const shape = object({ rows: list(tuple(digit, nullable(oneOf(['a']))), 1, 2) });
    refuses(
      shape,
      {
        rows: [
          [1, null],
          [2, 'b'],
        ],
      },
      'it.rows[1][1] must be one of a',
    );
    refuses(shape, { rows: [] }, 'it.rows must be a list of 1 to 2');
    refuses(shape, { rows: Array(1) }, 'it.rows[0] must be a list of 2');
  });

  it('copy the known fields in their own order, and refuse any other', () => {
    const fields = { a: digit, b: optional(digit), c: list(digit, 1) };
    const given = { c: [2], a: 1 };
    const copy = object(fields)(given, 'it');
    assert.equal(JSON.stringify(copy), '{"a":1,"c":[2]}');
    assert.notEqual(copy.c, given.c);
    assert.deepEqual(partial(fields)({ b: 3 }, 'it'), { b: 3 });
    refuses(object(fields), { b: 3 }, /^it.a must/);
    for (const key of ['d', '__proto__', 'constructor'])
      refuses(partial(fields), JSON.parse(`{"${key}":1}`), /not have/);
  });

  it('quote text short and inert', () => {
    assert.equal(quote('a\x1b[2J\x9b\u202e'), '"a\\u001b[2J\\u009b\\u202e"');
    assert.equal(quote('x'.repeat(1000)), `"${'x'.repeat(40)}…"`);
  });
});
