import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync, inflateSync } from 'node:zlib';
import { attributesOf, MAX_SET_BYTES, readToken, tokenIn, writeToken } from '../../gallery/sets/link.js';

const challenge = { title: 'Très <b>bien</b> 🐟', setup: { width: 4 }, goal: { score: 8, moves: 1 } };
const set = { puzzle: 'mackerel', title: '五年生', attributes: { lang: 'ja', practice: '' }, challenges: [challenge] };
const tokenOf = (text) => `1${deflateSync(text).toString('base64url')}z`;

test('a token is read by the steps in the manual, and one that is written by them opens', async () => {
  const token = await writeToken(set);
  assert.match(token, /^1[\w-]+z$/);
  assert.deepEqual(JSON.parse(inflateSync(Buffer.from(token.slice(1, -1), 'base64url')).toString()), set);
  assert.deepEqual(await readToken(tokenOf(JSON.stringify(set))), set);
});

test('punctuation after a link is no part of its token', async () => {
  const token = await writeToken(set);
  for (const after of ['', ').', ',', '_', '\nSee you']) {
    assert.equal(tokenIn(`https://example.com/play.html#set=${token}${after}`), token);
  }
});

test('a token that is cut short anywhere, or changed anywhere, never opens another set', async () => {
  const token = await writeToken(set);
  for (let at = 1; at < token.length; at++) {
    await assert.rejects(readToken(token.slice(0, at)), { fault: 'set-damaged' });
    const changed = token.slice(0, at) + (token[at] === 'A' ? 'g' : 'A') + token.slice(at + 1);
    const opened = await readToken(changed).catch(({ fault }) => fault);
    if (opened !== 'set-damaged') assert.deepEqual(opened, set);
  }
});

test('a token that is too large, before or after inflating, or too new, says so', async () => {
  await assert.rejects(readToken(`1${'A'.repeat(40_000)}z`), { fault: 'set-too-large' });
  await assert.rejects(readToken(tokenOf(' '.repeat(20_000_000))), { fault: 'set-too-large' });
  await assert.rejects(writeToken({ ...set, title: ' '.repeat(MAX_SET_BYTES) }), { fault: 'set-too-large' });
  await assert.rejects(readToken('2abcz'), { fault: 'set-newer' });
});

test('a set brings no attribute but the settings of play, and no path for a name', async () => {
  const attributes = { onclick: 'go', style: 'x', lang: '../x', theme: 'dark' };
  const opened = await readToken(tokenOf(JSON.stringify({ ...set, attributes })));
  assert.deepEqual(attributesOf(opened), { challenge: '1', theme: 'dark', challenges: JSON.stringify([challenge]) });
  await assert.rejects(readToken(tokenOf(JSON.stringify({ ...set, puzzle: '../x' }))), { fault: 'set-damaged' });
});
