/** The name of a key, the same on every layout: a lower-case letter, a digit, `?`, a space, or a name such as `Enter`. */
export function keyName({ key = '', code = '' }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  if (key === '?' || key === '؟') return '?';
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  // French and Czech keyboards, among others, have other signs where the digits are.
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  // A letter of another script is known by its place, as is a key that an input method has taken.
  const foreign = key > '\u007f' || key === 'Process' || key === 'Dead';
  return foreign && /^Key[A-Z]$/.test(code) ? code.slice(-1).toLowerCase() : key;
}
