import { REFUSALS } from './rules.js';

export const messages = {
  ...REFUSALS,
  name: 'Oyster',
  tagline: 'String up to six neighboring pearls of one color. The longer the string, the more each pearl is worth.',
  prompt: 'Drag through pearls of one color.',
  'prompt-tie': 'Add a pearl, or tie the string.',
  bed: 'Pearls',
  pearl: '{color}, column {column}, row {row}',
  string: { one: '{count} pearl, for {signed}', other: '{count} pearls, for {signed}' },
  strings: 'Strings',
  tie: 'Tie',
  'no-string': 'Pick a pearl first.',
  'reason-string': 'Strings',
};
