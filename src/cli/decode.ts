/** A record file's bytes as text. It needs nothing of Node's, so the gallery reads files with it too. */
import { MAX_BYTES } from '../core/limits.js';
import { type Refusal, refusal } from '../core/rules.js';

/** The largest record, in UTF-16 with a byte order mark. */
export const MAX_FILE = 2 * MAX_BYTES + 2;

/** JSON opens with an ASCII character, so even with no byte order mark, the zero bytes beside it tell the encoding. */
function encodingOf(bytes: Uint8Array): string {
  const start = [...bytes.subarray(0, 4)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  if (/^(fffe0000|0000feff|(?!00)..000000|000000(?!00))/.test(start)) return 'UTF-32';
  if (/^(fffe|..00)/.test(start)) return 'UTF-16LE';
  return /^(feff|00)/.test(start) ? 'UTF-16BE' : 'UTF-8';
}

export function decode(bytes: Uint8Array): string | Refusal {
  const encoding = encodingOf(bytes);
  try {
    // Guessing at a stray byte would change the seed, and the record would be refused for the wrong cause.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const fault = encoding === 'UTF-32' ? 'It is in UTF-32' : `It is not valid ${encoding} text`;
    return refusal('bad-encoding', `${fault}. Save the record as JSON in UTF-8.`);
  }
}
